import {
  collection,
  type Field,
  type FieldReader,
  findEntry,
  type Infer,
  id,
  optional,
  range,
  recordType,
  reference,
  rows,
  yesNo,
} from "@amulets/records";
import { vaultFindFields } from "../floors/finds.js";
import { MOST_FLOOR } from "./common.js";
import { hasVaultSize, plainMapOf, VAULT_LEGEND, vaultMapFaults, widthOf } from "./vault-map.js";

const LEGEND: string = Object.entries(VAULT_LEGEND)
  .map(([symbol, meaning]) => `${symbol === " " ? "a space" : `\`${symbol}\``} ${meaning}`)
  .join(", ");

const plainRows = rows({
  help: `From 3 x 3 to 15 x 9 cells, walled all round, with one way in. ${LEGEND}; or a terrain's symbol.`,
});
const mapField: Field<readonly string[]> = {
  ...plainRows,
  read(value): readonly string[] | undefined {
    const map = plainRows.read(value);
    return map && hasVaultSize(map) ? map.map((row) => row.padEnd(widthOf(map))) : map;
  },
  write: (map) => map.map((row) => row.trimEnd()).join("\n"),
};

const vault = recordType(
  "vault",
  {
    id: id({ help: "Its name in the data files." }),
    floors: range({ min: 1, max: MOST_FLOOR, help: "The floors it can be on, from and to." }),
    amulet: yesNo({ help: "It holds an Amulet. Each of the amulet_floors needs such a vault." }),
    guardian: optional(reference("monster", { help: "The monster that each G on the map is." })),
    ...vaultFindFields,
    map: mapField,
  },
  {
    help: "A room drawn by hand.",
    check({ map, amulet, guardian }, reader): void {
      if (!map) return;
      checkShape(map, reader);
      if (hasVaultSize(map)) checkOccupants(map.join(""), amulet ?? false, guardian, reader);
    },
  },
);

function checkShape(map: readonly string[], reader: FieldReader): void {
  const value = reader.value("map");
  if (!value) return;
  const terrains = (value.neighbors("terrain")?.records ?? []).map((record) => ({
    symbol: findEntry(record, "symbol")?.value,
    over: findEntry(record, "over")?.value.toLowerCase() ?? "floor",
  }));
  for (const { code, message, cell } of vaultMapFaults(plainMapOf(map, terrains))) {
    const size = `this one is ${widthOf(map)} x ${map.length}`;
    const hint = code === "vault-symbol" ? `the legend: ${LEGEND}` : code === "vault-size" ? size : undefined;
    const rowsAbove = cell ? value.text.split("\n").slice(0, cell.y) : [];
    const rowStart = rowsAbove.reduce((offset, row) => offset + row.length + 1, 0);
    reader.fail((cell ? value.part(rowStart + cell.x, 1) : value).place, code, message, { hint });
  }
}

function checkOccupants(
  cells: string,
  amulet: boolean,
  guardian: string | undefined,
  reader: FieldReader,
): void {
  const guardianFault = { code: "vault-guardian" };
  if (cells.includes("G") && !reader.has("guardian")) {
    reader.report("map", "the map has G, but there's no 'guardian'", guardianFault);
  }
  if (guardian && !cells.includes("G")) {
    reader.report(["guardian", "map"], "a 'guardian' needs a G on the map", guardianFault);
  }
  if (cells.split("A").length - 1 !== (amulet ? 1 : 0)) {
    const message = amulet
      ? "an Amulet's vault has one A"
      : "only an Amulet's vault, with 'amulet = yes', has an A";
    reader.report(["map", "amulet"], message, { code: "vault-amulet" });
  }
}

export const vaults = collection("vault", [vault]);
/** A `[vault]`: a room that is drawn in advance. */
export type VaultKind = Infer<typeof vault>;
