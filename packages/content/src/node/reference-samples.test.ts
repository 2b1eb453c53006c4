import { readdirSync } from "node:fs";
import { lacksReference, referencePath } from "@amulets/testing";
import { describe, expect, it } from "vitest";
import { checkContent } from "../index.js";
import { readContentFolder } from "./index.js";

const folder = (...path: string[]) => readContentFolder(referencePath(...path));
const withCase = (kind: string, name: string) =>
  checkContent({ base: folder("samples", "book"), mods: [folder("cases", kind, name)] });

describe.skipIf(lacksReference())("other people's files", () => {
  it("the original's data passes with no warning", () => {
    expect(checkContent({ base: folder("samples", "book") }).diagnostics).toEqual([]);
  });

  it("its early pair of files is no game, but is a mod", () => {
    const early = folder("samples", "book-ch16");
    const codes = checkContent({ base: early }).diagnostics.map(({ code }) => code);
    expect(codes).toEqual(["missing-item", "unreadable", "unreadable"]);
    expect(checkContent({ base: folder("samples", "book"), mods: [early] }).data).toBeDefined();
  });

  it("every way of saving one mod gives the same game", () => {
    const { data } = withCase("same", "clean");
    expect(data).toBeDefined();
    for (const name of readdirSync(referencePath("cases", "same"))) {
      const content = withCase("same", name);
      expect(content.data, name).toEqual(data);
      expect(content.diagnostics, name).toHaveLength(name === "windows-1252" ? 1 : 0);
    }
  });

  it("every broken mod is refused, on its own lines", () => {
    for (const name of readdirSync(referencePath("cases", "refused"))) {
      const { data, diagnostics } = withCase("refused", name);
      expect(data, name).toBeUndefined();
      for (const { file } of diagnostics) expect(file).toContain(name);
    }
  });
});
