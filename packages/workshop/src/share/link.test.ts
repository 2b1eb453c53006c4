import { crc32, deflateRawSync } from "node:zlib";
import { Refusal } from "@amulets/content/zip";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readLink, writeLink } from "./link.js";

const mod = {
  name: "éft",
  madeFor: "0123",
  assets: {},
  files: { "monsters.txt": "[monster]\nid = newt\nname = 🦎\n" },
};
const link = writeLink(mod);

function linkTo(content: unknown) {
  const bytes = Buffer.from(JSON.stringify(content));
  return `#mod=1.${deflateRawSync(bytes).toString("base64url")}.${crc32(bytes).toString(16).padStart(8, "0")}`;
}

it("carries a mod, less its files that have only comments", () => {
  expect(readLink(writeLink({ ...mod, files: { ...mod.files, "items.txt": "# later\n" } }))).toEqual(mod);
  expect(readLink(`${link}).`)).toEqual(mod);
});

it("is refused wherever it is cut", () => {
  for (let length = 5; length < link.length; length++)
    expect(() => readLink(link.slice(0, length))).toThrow(/damaged or cut short/);
});

it("is refused or read rightly, whichever character is changed", () => {
  fc.assert(
    fc.property(fc.nat(link.length - 1), fc.constantFrom(..."Az09_-.%"), (at, character) => {
      try {
        return (
          JSON.stringify(readLink(link.slice(0, at) + character + link.slice(at + 1))) ===
          JSON.stringify(readLink(link))
        );
      } catch (error) {
        return error instanceof Refusal;
      }
    }),
  );
});

it.each([
  [linkTo({ ...mod, files: { "monsters.txt": "#\n".repeat(600_000) } }), "more than the limit of 1 MiB"],
  [linkTo({ ...mod, files: { "monsters.txt": "x".repeat(100_001) } }), "the line is over the limit"],
  [linkTo({ ...mod, files: { "../index.html": "" } }), "damaged"],
  [linkTo(null), "damaged"],
  [link.replace("=1.", "=2."), "version 2"],
])("is refused if it holds what no mod could: %#", (fragment, reason) => {
  expect(() => readLink(fragment)).toThrow(reason);
});

it("isn't made for a mod that is large, or has pictures", () => {
  const text = Array.from({ length: 3000 }, (_, index) => `a = ${crc32(Buffer.from(`${index}`))}`).join("\n");
  expect(() => writeLink({ ...mod, files: { "items.txt": text } })).toThrow("too large for a link");
  expect(() => writeLink({ ...mod, assets: { "a.png": new Uint8Array() } })).toThrow("pictures");
});
