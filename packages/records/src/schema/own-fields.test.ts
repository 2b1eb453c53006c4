import { expect, it } from "vitest";
import { berth, HARBOR, tariff } from "../harbor.test-support.js";
import { Catalog, collection, id, optional, recordType, wholeNumber } from "../index.js";

function read(mod: string = "") {
  const catalog = new Catalog().addTogether([berth, tariff], [HARBOR, mod]);
  const [berths, tariffs] = [catalog.read(berth), catalog.read(tariff)];
  return { catalog, berths, tariffs, said: catalog.diagnostics.map(({ message, hint }) => [message, hint]) };
}

it("gives collections that share a file their own ids, and reports a stray header once", () => {
  const { berths, tariffs, said } = read("[tariff]\nid = *\nname = Flat\n[crane]\nid = north");
  expect([berths.map(({ id }) => id), tariffs]).toEqual([["north"], [{ id: "north", name: "Flat" }]]);
  expect(said).toEqual([["unknown record [crane]", "this file holds [berth], [tariff]"]]);
});

it.each([
  ["size.width = 10", "30 x 10", 300],
  ["size.width += 50%", "30 x 12", 360],
  ["size -= 5", "25 x 8", 200],
])("changes a part with %s, and derives from the result", (line, size, area) => {
  const { berths, catalog } = read(`[berth]\nid = north\n${line}`);
  expect(berths).toMatchObject([{ size, area }]);
  expect(catalog.textOf("berth", "north", "size.width")).toBe(size.split(" x ")[1]);
});

it.each([
  ["size.widht = 1", ["unknown key 'size.widht'", "did you mean 'size.width'?"]],
  ["area = 1", ["unknown key 'area'"]],
  ["tariff = south", ["there is no tariff 'south'"]],
])("refuses %s", (line, said) => {
  expect(read(`[berth]\nid = north\n${line}`).said[0]).toEqual(expect.arrayContaining(said));
});

it("tries a field's own change first, and lets it see its neighbors", () => {
  const mod = "[berth]\nid = north\nfee += 2\ntariff = north\n[berth]\nid = south\nlike = north\nfee = 5";
  const { berths } = read(`${mod}\n[berth]\nid = *\nfee -= 1`);
  expect(berths.map(({ fee, tariff }) => [fee, tariff])).toEqual([
    ["rate(north) + 2 - 1", "north"],
    ["4", "north"],
  ]);
});

it("starts a change from what an unwritten key implies, even by a record of the same file", () => {
  const port = collection("port", [recordType("port", { depth: wholeNumber({ default: 6 }) })], {
    isSingle: true,
  });
  const quay = recordType("quay", {
    id: id(),
    depth: { ...optional(wholeNumber()), implied: (textInForce) => textInForce("port", "", "depth") },
  });
  const layers = [
    "[quay]\nid = a\n[quay]\nid = b",
    "[quay]\nid = a\ndepth += 50%\n[quay]\nid = b\ndepth += 0",
  ];
  const catalog = new Catalog().addTogether([port, quay], layers);
  expect(catalog.read(quay)).toEqual([{ id: "a", depth: 9 }, { id: "b" }]);
  expect([catalog.textOf("quay", "b", "depth"), catalog.textInForce("quay", "b", "depth")]).toEqual([
    undefined,
    "6",
  ]);
});
