import fc from "fast-check";
import { expect, expectTypeOf, it } from "vitest";
import { FLEET, fleet, port, type ship } from "../fleet.test-support.js";
import {
  Catalog,
  formatDiagnostic,
  type Infer,
  id,
  optional,
  type Range,
  readRecords,
  recordType,
  reference,
  snakeCase,
  text,
  wholeNumber,
} from "../index.js";

function harbor(ports: string[], ships: string) {
  const catalog = new Catalog()
    .add(
      port,
      ports.map((content, index) => ({ name: `ports${index}`, content })),
    )
    .add(fleet, { name: "ships", content: ships });
  catalog.read(port);
  return { catalog, vessels: catalog.read(fleet), diagnostics: catalog.diagnostics };
}

const atOban = "[ship]\nid = tern\nname = Tern\ncrew = 2\nhome = oban";

it("reads every declared key, with defaults, into the inferred type", () => {
  const { values } = readRecords(fleet, FLEET);
  expect(values[0]).toStrictEqual({
    type: "ship",
    id: "heron",
    name: "Heron",
    crew: 5,
    maxSpeed: 5,
    masts: { low: 1, high: 3 },
    cargo: ["salt", "wool"],
    armed: false,
    home: undefined,
  });
  expectTypeOf<Infer<typeof ship>["masts"]>().toEqualTypeOf<Range | undefined>();
  expectTypeOf<Infer<typeof fleet>["type"]>().toEqualTypeOf<"ship" | "raft">();
});

it("spells keys as the user likes, and leaves them any key that layers use", () => {
  const post = recordType(
    "post",
    { id: id(), readCount: wholeNumber(), like: text() },
    { spelling: snakeCase },
  );
  expect(readRecords(post, "[POST]\nid = a\nRead_Count = 2\nlike = tea").values).toEqual([
    { id: "a", readCount: 2, like: "tea" },
  ]);
});

it("reports syntax first, then each record's keys, its check, its id and its unknown keys", () => {
  const crate = recordType(
    "crate",
    { id: id(), size: wholeNumber(), mass: wholeNumber() },
    {
      check: ({ size, mass }, reader) =>
        void (size === undefined && mass === 1 && reader.report("mass", "checked")),
    },
  );
  const input = "[crate]\nid = a\n[crat]\n[crate]\nodd = 1\nid = a\nmass = 1\nsize = x\n?";
  expect(
    readRecords(crate, input).diagnostics.map((each) => formatDiagnostic(each, { plain: true })),
  ).toEqual([
    "input:9: expected [record] or key = value",
    "input:1: [crate] needs 'size'",
    "input:1: [crate] needs 'mass'",
    "input:3: unknown record [crat]",
    "input:8: 'size' should be a whole number",
    "input:7: checked",
    "input:6: the id 'a' is already used, on line 2",
    "input:5: unknown key 'odd'",
  ]);
});

it("says what a missing key takes", () => {
  const crate = recordType("crate", { id: id(), size: wholeNumber({ min: 1, max: 9 }) });
  expect(readRecords(crate, "[crate]\nid = a").diagnostics).toMatchObject([
    { code: "missing-key", hint: "it takes a whole number, 1 to 9" },
  ]);
});

it("follows references between collections, and within one in any order", () => {
  expect(harbor(["[port]\nid = oban"], atOban).vessels).toMatchObject([{ home: "oban" }]);
  const room = recordType("room", { id: id(), next: optional(reference("room")) });
  expect(readRecords(room, "[room]\nid = a\nnext = b\n[room]\nid = b\nnext = a").values).toHaveLength(2);
});

it.each([
  [["[port]\nid = obann"], "ships", "no port is called 'oban'", "did you mean 'obann'?"],
  [
    ["[port]\nid = oban\nname ="],
    "ships",
    "no port is called 'oban'",
    "because of ports0:3: 'name' needs a value",
  ],
  [["[prot]\nid = oban"], "ships", "no port is called 'oban'", "because of ports0:1: unknown record [prot]"],
  [["{\\rtf1"], "ships", "no port is called 'oban'", "ports0 couldn't be read"],
  [
    ["[port]\nid = oban", "[port]\nid = oban\nremove = yes"],
    "ports1",
    "'oban' is removed here, but the ship 'tern' still needs it",
    "ships:5",
  ],
])("says why a reference into %j fails", (ports, file, message, hint) => {
  const { vessels, diagnostics } = harbor(ports, atOban);
  expect(vessels).toEqual([]);
  expect(diagnostics.at(-1)).toMatchObject({ file, message, hint: expect.stringContaining(hint) });
});

it("knows where each key came from", () => {
  const { catalog } = harbor(["[port]\nid = oban\nname = A", "\n[port]\nid = oban\nname = B"], "");
  expect(catalog.placeOf("port", "oban")).toMatchObject({ file: "ports0", line: 1 });
  expect(catalog.placeOf("port", "oban", "id", "name")).toMatchObject({ file: "ports1", line: 4 });
  expect([catalog.textOf("port", "oban", "name"), catalog.ids("port")]).toEqual(["B", ["oban"]]);
});

it("gives records or diagnostics for any bytes, never an exception", () => {
  const piece = fc.constantFrom(
    ..."\n \n \n \r \t [ship] [raft] [vessel] [ ] | # = += -= * % , - : id like unset remove yes crew masts cargo home heron plank salt 1 99999999999 __proto__ \ufeff \ud800 \0".split(
      " ",
    ),
    " ",
    "\nid = heron\n",
    "\nlike = ",
    "\n[ship]\nid = ",
  );
  const nearlyRight = fc.array(piece, { maxLength: 60, size: "max" }).map((pieces) => pieces.join(""));
  const input = fc.oneof(fc.uint8Array(), fc.string({ unit: "binary" }), nearlyRight, nearlyRight);
  fc.assert(
    fc.property(input, input, (first, second) => {
      for (const layers of [
        [first, second],
        [FLEET, first, second],
      ]) {
        const { values, diagnostics } = readRecords(fleet, layers);
        expect(values.every(({ crew }) => Number.isInteger(crew) && crew >= 1)).toBe(true);
        for (const each of diagnostics)
          expect(formatDiagnostic(each, { plain: true })).toMatch(/^input \d(:\d+)?: .+$/);
      }
    }),
    { numRuns: 1500 },
  );
});
