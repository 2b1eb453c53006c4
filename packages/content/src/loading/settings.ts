import type { Entry, Layer, Operator, Report } from "@amulets/records";
import { GAME_FILES } from "../game-files.js";

export interface Setting {
  readonly collection: string;
  readonly layer: Layer;
}

const EXAMPLES: string = "as in monster.rat.hp=20, monster.*.hp+=20% or rules.heal_every=8";

/** `type.id.key=value` as a layer of one record, or undefined after reporting what is wrong with its shape. */
export function readSetting(setting: string, report: Report): Setting | undefined {
  const file = `--set ${setting}`;
  const equals = setting.indexOf("=");
  const sign = setting[equals - 1];
  const operator: Operator = sign === "+" ? "+=" : sign === "-" ? "-=" : "=";
  const [written = "", ...path] = setting
    .slice(0, equals + 1 - operator.length)
    .trim()
    .split(".");
  if (equals < 0) {
    report.error({ file }, "bad-setting", "expected PATH=VALUE", { hint: EXAMPLES });
    return undefined;
  }

  const type = written.toLowerCase();
  const collections = GAME_FILES.flatMap((each) => each.collections);
  const collection = collections.find((each) => namesOf(each).includes(type));
  if (!collection) {
    const known = collections.flatMap(namesOf);
    const hint = `a path starts with one of ${collections.map(({ name }) => name).join(", ")}`;
    report.error(
      { file },
      "bad-setting",
      `unknown record [${written}]`,
      report.suggest(type, known) ?? { hint },
    );
    return undefined;
  }
  const keys = path.slice(collection.idKey ? 1 : 0);
  const hasParts = collection.types.some((each) => each.find(keys[0] ?? "")?.field.parts);
  if (keys.length === 0 || keys.length > (hasParts ? 2 : 1) || path.includes("")) {
    const shape = collection.idKey ? `${type}.ID.KEY` : `${type}.KEY`;
    report.error({ file }, "bad-setting", `expected ${shape}=VALUE`, { hint: EXAMPLES });
    return undefined;
  }
  const key = keys.join(".");
  if (key.toLowerCase() === collection.idKey) {
    const hint = `to make a copy under a new id, set ${type}.NEW_ID.like=${path[0]}`;
    report.error({ file }, "bad-setting", `a record's '${collection.idKey}' can't be changed`, { hint });
    return undefined;
  }

  const nowhere = { file, line: 0, column: 1, valueColumn: 1, lastLine: 0 };
  const entries: Entry[] = [{ ...nowhere, key, operator, value: setting.slice(equals + 1).trim() }];
  if (collection.idKey)
    entries.unshift({ ...nowhere, key: collection.idKey, operator: "=", value: path[0]! });
  return {
    collection: collection.name,
    layer: { records: [{ type, file, line: 0, column: 1, entries }], onlyChanges: true },
  };
}

function namesOf({ name, types }: { name: string; types: readonly { name: string }[] }): string[] {
  return [name, ...types.map((type) => type.name)];
}
