import { describe, expect, it } from "vitest";
import { FLEET, fleet } from "../fleet.test-support.js";
import {
  collection,
  formatDiagnostic,
  layerRecords,
  parseRecords,
  readRecords,
  recordType,
  wholeNumber,
} from "../index.js";

function layered(...mods: string[]) {
  const files = [FLEET, ...mods].map((content, index) => ({
    name: index === 0 ? "base" : `mod${index}`,
    content,
  }));
  const { values, diagnostics } = readRecords(fleet, files);
  return {
    values,
    diagnostics,
    findings: diagnostics.map((each) => formatDiagnostic(each, { plain: true })),
  };
}

const heron = (lines: string) => `[ship]\nid = heron\n${lines}\n`;
const chain = (length: number) =>
  Array.from(
    { length },
    (_, n) => `[ship]\nid = s${n}\nlike = ${n + 1 < length ? `s${n + 1}` : "heron"}\n`,
  ).join("");

describe("changes", () => {
  it.each([
    ["crew = 9", { crew: 9, name: "Heron" }],
    ["crew += 2", { crew: 7 }],
    ["crew -= 2", { crew: 3 }],
    ["crew += 10%", { crew: 6 }],
    ["crew -= 50%", { crew: 3 }],
    ["crew += 9.9 %", { crew: 5 }],
    ["crew = 10\ncrew += 15%", { crew: 12 }],
    ["masts += 1", { masts: { low: 2, high: 4 } }],
    ["masts += 0 2", { masts: { low: 1, high: 5 } }],
    ["masts += 50%", { masts: { low: 2, high: 5 } }],
    ["maxSpeed += 0.1", { maxSpeed: 5.1 }],
    ["MAXSPEED += 10%", { maxSpeed: 5.5 }],
    ["cargo += tea\ncargo -= SALT", { cargo: ["wool", "tea"] }],
    ["cargo -= salt, wool", { cargo: [] }],
    ["unset = masts cargo armed", { masts: undefined, cargo: [] }],
    ["unset = crew\ncrew = 2", { crew: 2 }],
    ["remove = no", { crew: 5 }],
  ])("%j", (lines, changed) => {
    const { values, findings } = layered(heron(lines));
    expect(findings).toEqual([]);
    expect(values).toMatchObject([changed, { id: "plank" }]);
  });

  it("adds a new id last, and drops a removed one", () => {
    const { values } = layered(`[raft]\nid = door\ncrew = 2\n${heron("remove = yes")}`);
    expect(values.map(({ id }) => id)).toEqual(["plank", "door"]);
  });

  it("lets a removed id come back as another type", () => {
    const { values } = layered(`${heron("remove = yes")}[raft]\nid = heron\ncrew = 2`);
    expect(values[1]).toEqual({ type: "raft", id: "heron", crew: 2 });
  });

  it("changes every record of a type with *, and of any type under the collection's name", () => {
    const crews = (mod: string) => layered(mod).values.map(({ crew }) => crew);
    expect(crews("[ship]\nid = *\ncrew += 1")).toEqual([6, 1]);
    expect(crews("[vessel]\nid = *\ncrew += 1\narmed = yes\nunset = masts")).toEqual([6, 2]);
    expect(crews("[raft]\nid = *\nremove = yes")).toEqual([5]);
    expect(crews(`[ship]\nid = *\ncrew += 1\n${heron("crew = 2")}`)).toEqual([2, 1]);
  });

  it("passes over records that * has nothing to change in", () => {
    expect(layered(heron("unset = masts"), "[ship]\nid = *\nmasts += 1\ncargo -= tea").findings).toEqual([]);
  });

  it("changes the one record of a single collection", () => {
    const options = collection("options", [recordType("options", { volume: wholeNumber({ default: 8 }) })], {
      isSingle: true,
    });
    expect(readRecords(options, ["[options]", "[options]\nvolume -= 3"]).values).toEqual([{ volume: 5 }]);
    expect(readRecords(options, "[options]\n[options]").diagnostics[0].message).toBe(
      "there is already a [options], on line 1",
    );
  });
});

describe("like", () => {
  it("copies the parent as it then stands, and doesn't follow it afterwards", () => {
    const { values } = layered("[ship]\nid = egret\nlike = heron\ncrew += 100%", heron("crew = 1"));
    expect(values).toMatchObject([{ crew: 1 }, {}, { id: "egret", name: "Heron", crew: 10 }]);
  });

  it("finds a parent further down, and applies a * between them once", () => {
    const mod = "[raft]\nid = a\nlike = b\n[raft]\nid = *\ncrew += 1\n[raft]\nid = b\ncrew = 4";
    expect(layered(mod).values.map(({ id, crew }) => id + crew)).toEqual(["heron5", "plank2", "a5", "b4"]);
  });

  it("takes from another type only the keys that fit", () => {
    expect(layered("[raft]\nid = wreck\nlike = heron").values[2]).toEqual({
      type: "raft",
      id: "wreck",
      crew: 5,
    });
  });

  it("follows a chain of 100, and refuses a longer one once", () => {
    expect(layered(chain(100)).values).toHaveLength(102);
    expect(layered(chain(15_000)).diagnostics.map(({ message }) => message)).toEqual([
      "the chain of 'like' is over the limit of 100",
    ]);
  });

  it("refuses to multiply a small file without end", () => {
    const mod = heron(`name = ${"x".repeat(90_000)}`) + "[ship]\nid = *\ncrew += 0\n".repeat(2000);
    expect(layered(mod).diagnostics.map(({ code }) => code)).toEqual(["too-much-copied"]);
  });
});

describe("mistakes are reported on the line that made them", () => {
  it.each([
    [heron("crew -= 5"), "mod1:3: 'crew' should be a whole number, 1 or more"],
    [heron("crew += lots"), "mod1:3: 'crew' changes by a whole number or a percentage, as in 2 or 50%"],
    [heron("crew += 1 2"), "mod1:3: 'crew' changes by a whole number or a percentage, as in 2 or 50%"],
    [heron("name += x"), "mod1:3: 'name' isn't a number, a range or a list, so += can't change it"],
    [heron("crow += 1"), "mod1:3: unknown key 'crow'"],
    [heron("cargo +="), "mod1:3: 'cargo' needs a value"],
    [heron("cargo += tee"), "mod1:3: unknown cargo 'tee'"],
    [heron("cargo -= sault"), "mod1:3: 'cargo' has no 'sault' to take out"],
    [heron("cargo -= tea"), "mod1:3: warning: 'cargo' has no 'tea' to take out"],
    [heron("unset = masts\nmasts += 1"), "mod1:4: 'masts' has no value for += to change"],
    [heron("unset = crew"), "mod1:3: [ship] needs 'crew'"],
    [heron("unset = mast"), "mod1:3: unknown key 'mast'"],
    [heron("remove = maybe"), "mod1:3: 'remove' should be yes or no"],
    [heron("remove = yes\ncrew = 1"), "mod1:4: a record that is removed can't be given 'crew'"],
    [heron("") + heron(""), "mod1:5: the id 'heron' is already used, on line 2"],
    [heron("like = heron"), "mod1:3: 'like' goes round in a loop: heron → heron"],
    [
      "[ship]\nid = a\nlike = b\n[ship]\nid = b\nlike = a\n[ship]\nid = c\nlike = a",
      "mod1:3: 'like' goes round in a loop: a → b → a",
    ],
    ["[ship]\nid = a\nlike = constructor", "mod1:3: no vessel is called 'constructor'"],
    ["[ship]\nid = a\nlike =", "mod1:3: 'like' needs a value"],
    [`${heron("remove = yes")}[ship]\nid = a\nlike = heron`, "mod1:6: 'heron' was removed, by mod1:3"],
    ["[ship]\nid = hern\nremove = yes", "mod1:2: no vessel is called 'hern'"],
    ["[raft]\nid = heron\ncrew = 2", "mod1:1: 'heron' is a [ship], not a [raft]"],
    ["[ship]\nid = *\nlike = heron", "mod1:3: 'like' can't be given to every record at once"],
    ["[vessel]\nid = *\ncrew = 0", "mod1:3: 'crew' should be a whole number, 1 or more"],
    ["[vessel]\nid = new", "mod1:1: unknown record [vessel]"],
  ])("%j", (mod, finding) => {
    expect(layered(mod).findings).toEqual([finding]);
  });

  it("blames a word on the layer that brought it, and a number on the layer that spoilt it", () => {
    const { diagnostics } = layered(heron("crew = x\ncargo += tee"), heron("crew += 1\ncargo += tea"));
    expect(diagnostics).toMatchObject([
      { file: "mod1", line: 3 },
      { file: "mod1", line: 4, fix: { column: 10, text: "tea" } },
    ]);
  });

  it("offers to mend a word that is added to an empty list", () => {
    const { diagnostics } = layered(heron("unset = cargo"), heron("cargo += tee"));
    expect(diagnostics).toMatchObject([
      { file: "mod2", fix: { line: 3, column: 10, length: 3, text: "tea" } },
    ]);
  });

  it("explains missing keys by an id that is misspelt", () => {
    expect(layered("[ship]\nid = herron\ncrew = 2").diagnostics[0].hint).toMatch(
      /'herron' is new.*did you mean 'heron'/,
    );
  });
});

describe("without declarations", () => {
  const lay = (...texts: string[]) => layerRecords(texts.map((text) => parseRecords(text).records));

  it("tells numbers from lists by how they look", () => {
    const { records, diagnostics } = lay(
      "[a]\nid = x\nn = 3\nd = 1.5\ntags = p q:2\nold = 1",
      "[a]\nid = y\nlike = x\nn += 50%\nd += 50%\ntags -= q\ntags += r\nunset = old",
    );
    expect(diagnostics).toEqual([]);
    expect(records[1].entries.map(({ key, value }) => `${key}=${value}`)).toEqual([
      "id=y",
      "n=5",
      "d=2.25",
      "tags=p r",
    ]);
  });

  it("refuses an id that is used twice", () => {
    expect(lay("[a]\nid = x\n[b]\nid = x").diagnostics).toMatchObject([{ code: "duplicate-id", line: 4 }]);
  });
});
