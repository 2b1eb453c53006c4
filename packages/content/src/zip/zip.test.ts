import { crc32, deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { Refusal, readZip, writeZip } from "./index.js";

const MONSTERS = "[monster]\nid = newt\nhp += 2\n".repeat(5);
const textsOf = (zip: Uint8Array) =>
  Object.entries(readZip(zip, "mod.zip").files).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]);

/** The zip with one 32-bit field of its first index entry changed. */
function withField(zip: Uint8Array, field: number, value: number) {
  const changed = Buffer.from(zip);
  changed.writeUInt32LE(value, changed.indexOf("PK\x01\x02") + field);
  return changed;
}

describe("a sound zip", () => {
  it("gives back the game's files, and lists the rest", () => {
    const folder = readZip(
      writeZip({ "monsters.txt": MONSTERS, "notes.md": "hi", "art/newt.png": new Uint8Array([1, 2]) }),
      "mod.zip",
    );
    expect(Object.keys(folder.files)).toEqual(["monsters.txt"]);
    expect(folder).toMatchObject({ name: "mod.zip", otherFiles: ["notes.md"], assets: ["art/newt.png"] });
    expect(folder.assetBytes).toEqual({ "art/newt.png": new Uint8Array([1, 2]) });
  });

  it.each(["mod/", "./", "deep/er/mod/", "mod\\"])("may hold them under %s", (folder) => {
    const zip = writeZip({ [`${folder}Monsters.TXT`]: MONSTERS, "__MACOSX/mod/monsters.txt": "fork" });
    expect(textsOf(zip)).toEqual([["Monsters.TXT", MONSTERS]]);
  });

  it("may be stored, empty in part, or end in a comment", () => {
    const zip = Buffer.from(
      zipSync({ "monsters.txt": [Buffer.from(MONSTERS), { level: 0 }], "items.txt": new Uint8Array() }),
    );
    zip.writeUInt16LE(5, zip.length - 2);
    expect(textsOf(Buffer.concat([zip, Buffer.from("hello")]))).toEqual([
      ["monsters.txt", MONSTERS],
      ["items.txt", ""],
    ]);
  });

  it("gives one folder of it, even a hidden one", () => {
    const zip = writeZip({ "monsters.txt": MONSTERS, ".base/items.txt": "", ".base/newt.png": "" });
    expect(readZip(zip, "mod.zip")).toMatchObject({ assets: [], otherFiles: [] });
    const { files, assets } = readZip(zip, "mod.zip/.base", ".base");
    expect([Object.keys(files), assets]).toEqual([["items.txt"], ["newt.png"]]);
    expect(() => readZip(zip, "mod.zip/art", "art")).toThrow("the zip has no folder art");
  });

  it("never gives a path that leaves its folder", () => {
    const zip = writeZip({ "monsters.txt": MONSTERS, "../up.png": "x", "art/../../up.png": "x" });
    expect(readZip(zip, "mod.zip").assets).toEqual([]);
  });
});

describe("a name", () => {
  /** A zip whose picture's name is these bytes, with no flag for UTF-8. */
  function namedIn(name: Buffer, extra = {}) {
    const stand = "x".repeat(name.length);
    const zip = Buffer.from(zipSync({ [stand]: [new Uint8Array(), { extra }] }));
    for (let at = zip.indexOf(stand); at >= 0; at = zip.indexOf(stand, at + 1)) name.copy(zip, at);
    return readZip(zip, "mod.zip").assets;
  }

  it("is read as Windows writes it, in code page 437", () => {
    expect(namedIn(Buffer.from("caf\x82\\M\x94we \xa4\xe1.png", "latin1"))).toEqual(["café/Möwe ñß.png"]);
  });

  it("is read as macOS writes it, in decomposed UTF-8 with no flag", () => {
    expect(namedIn(Buffer.from("cafe\u0301.png"))).toEqual(["caf\u00e9.png"]);
  });

  it("is taken from the Unicode field, unless the file was renamed since", () => {
    const name = Buffer.from("____.png");
    const field = Buffer.from("\x01....краб.png");
    expect(namedIn(name, { 28789: field })).toEqual(["____.png"]);
    field.writeUInt32LE(crc32(name), 1);
    expect(namedIn(name, { 28789: field })).toEqual(["краб.png"]);
  });
});

describe("a damaged zip", () => {
  const zip = writeZip({ "monsters.txt": MONSTERS, "items.txt": "# none\n" });

  it("is refused wherever it is cut", () => {
    for (let length = 0; length < zip.length; length++)
      expect(() => readZip(zip.slice(0, length), "mod.zip")).toThrow(Refusal);
  });

  it("is refused or read rightly, whichever byte is changed", () => {
    fc.assert(
      fc.property(fc.nat(zip.length - 1), fc.integer({ min: 1, max: 255 }), (at, flip) => {
        const changed = zip.slice();
        changed[at]! ^= flip;
        let texts: unknown;
        try {
          texts = textsOf(changed);
        } catch (error) {
          return error instanceof Refusal;
        }
        return JSON.stringify(texts) === JSON.stringify(textsOf(zip));
      }),
      { numRuns: 400 },
    );
  });

  it("says when it has a password, or is no zip", () => {
    expect(() => readZip(withField(zip, 8, 0x80001), "mod.zip")).toThrow(/monsters.txt has a password/);
    expect(() => readZip(deflateRawSync(MONSTERS), "mod.zip")).toThrow("it isn't a zip");
  });
});

describe("limits", () => {
  it("refuses a zip of over 256 MiB", () => {
    const bytes = new Uint8Array(256 * 1024 * 1024 + 1);
    expect(() => readZip(bytes, "mod.zip")).toThrow("the zip is over the limit of 256 MiB");
  });

  it("refuses a file of over 32 MiB by name, without unpacking it", () => {
    const zip = withField(writeZip({ "monsters.txt": MONSTERS }), 24, 32 * 1024 * 1024 + 1);
    expect(() => readZip(zip, "mod.zip")).toThrow("monsters.txt is over the limit of 32 MiB");
  });

  it("stops unpacking a file that is larger than the zip says", () => {
    const zip = withField(writeZip({ "monsters.txt": new Uint8Array(2_000_000) }), 24, 100);
    expect(() => readZip(zip, "mod.zip")).toThrow("unpacks to more than the zip says");
  });

  it("refuses two mods, or one file twice", () => {
    expect(() => textsOf(writeZip({ "a/items.txt": "", "b/items.txt": "" }))).toThrow(/a\/ and b\//);
    expect(() => textsOf(writeZip({ "items.txt": "", "ITEMS.txt": "" }))).toThrow("items.txt twice");
  });
});
