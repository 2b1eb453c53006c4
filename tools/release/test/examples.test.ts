import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { repoRoot } from "@amulets/testing";
import ts from "typescript";
import { describe, expect, inject, it } from "vitest";
import { run, typeCheck, userEnvironment } from "../src/run.js";
import { markdownPages } from "../src/workspace.js";

// A `ts` or `js` block is a whole program, and a page's `sh` blocks are one script. Both run against the packed
// packages. A block marked `console`, or `ts fragment`, is only for reading.

const project = inject("project");

// The guide has a test of its own.
const pages = markdownPages
  .filter((path) => !path.endsWith("guide.md"))
  .map((path) => {
    const name = relative(repoRoot, path);
    const folder = join(project, "examples", name.replaceAll(/\W/g, "-"));
    const blocks = [...readFileSync(path, "utf8").matchAll(/^```(ts|js|sh)\n([\s\S]*?)^```$/gm)];
    const programs = blocks
      .filter(([, language]) => language !== "sh")
      .map(([, language, code], index) => ({
        file: join(folder, `example-${index + 1}.m${language}`),
        code: code!,
      }));
    const script = blocks.flatMap(([, language, code]) => (language === "sh" ? code : [])).join("");

    mkdirSync(join(folder, "shell"), { recursive: true });
    if (programs.length > 0)
      cpSync(join(project, "node_modules", "@amulets", "data"), join(folder, "data"), { recursive: true });
    for (const { file, code } of programs) writeFileSync(file, code);
    return { name, folder, programs, script };
  });

describe.each(pages.filter(({ programs, script }) => programs.length > 0 || script !== ""))(
  "$name",
  ({ folder, programs, script }) => {
    it("has examples that run", () => {
      for (const { file, code } of programs) {
        const compilerOptions = { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.ESNext };
        writeFileSync(`${file}.mjs`, ts.transpileModule(code, { compilerOptions }).outputText);
        expect(() => run(process.execPath, [`${file}.mjs`], folder)).not.toThrow();
      }
      const PATH = [join(project, "node_modules", ".bin"), userEnvironment.PATH].join(delimiter);
      const env = { ...userEnvironment, PATH, AMULETS_HOME: folder };
      expect(() => run("bash", ["-ec", script], join(folder, "shell"), { env })).not.toThrow();
    });
  },
);

it("has examples whose types check", () => {
  const files = pages
    .flatMap(({ programs }) => programs.map(({ file }) => file))
    .filter((file) => file.endsWith(".mts"));
  expect(files.length).toBeGreaterThan(10);
  typeCheck(["--skipLibCheck", ...files], project);
});
