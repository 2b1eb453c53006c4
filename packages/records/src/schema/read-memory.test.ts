import { expect, it } from "vitest";
import { Catalog, field, id, optional, ReadMemory, Report, recordType, reference } from "../index.js";

function editor() {
  const read: string[] = [];
  const note = field({
    read(value) {
      read.push(value.text);
      if (value.text === "odd") value.warn("odd", "it is odd");
      return value.text;
    },
  });
  const size = field({ read: (value) => Number(value.text) || value.error("size", "no size") });
  const port = recordType("port", { id: id(), size });
  const ship = recordType("ship", {
    id: id(),
    note,
    home: optional(reference("port")),
    choices: optional(field({ read: (value) => value.neighbors("port")!.ids.size })),
    largest: optional(field({ read: (value) => value.neighbors("port")!.records.at(-1)!.entries[1]!.value })),
  });
  const memory = new ReadMemory();
  return (ports: string, ships: string) => {
    read.length = 0;
    const catalog = new Catalog(new Report(), memory).add(port, ports).add(ship, ships);
    catalog.read(port);
    const values = catalog.read(ship);
    return { values, read: [...read], lines: catalog.diagnostics.map(({ line }) => line) };
  };
}

const PORTS = "[port]\nid = oban\nsize = 1\n[port]\nid = wick\nsize = 2\n";
const SHIPS = `[ship]\nid = a\nnote = alone
[ship]\nid = b\nnote = homed\nhome = oban
[ship]\nid = c\nnote = counts\nchoices = ?
[ship]\nid = d\nnote = looks\nlargest = ?
`;

it.each([
  ["nothing but the layout", `\n# New\n${PORTS}`, `\n\n${SHIPS}`, []],
  ["its own text", PORTS, SHIPS.replace("alone", "afloat"), ["afloat"]],
  ["a record that it doesn't name", PORTS.replace("2", "3"), SHIPS, ["looks"]],
  ["a record that it names", PORTS.replace("1", "none"), SHIPS, ["homed", "looks"]],
  ["the ids", `${PORTS}[port]\nid = hull\nsize = 9`, SHIPS, ["counts", "looks"]],
])("reads a record again only if it must, after a change to %s", (_what, ports, ships, read) => {
  const check = editor();
  check(PORTS, SHIPS);
  const again = check(ports, ships);
  expect(again).toEqual({ ...editor()(ports, ships), read });
});

it("reports a warning and a repeated id each time, on the line that they now have", () => {
  const check = editor();
  const sound = "[ship]\nid = a\nnote = fine\n";
  check(PORTS, `${sound}[ship]\nid = b\nnote = odd`);
  expect(check(PORTS, `${sound}${sound}[ship]\nid = b\nnote = odd`).lines).toEqual([5, 9]);
});
