import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { repoRoot } from "@amulets/testing";
import { expect, inject, it } from "vitest";
import { npmInstall, run, typeCheck } from "../src/run.js";

it("installs the last commit from a git URL, with the command, the records and the grid", () => {
  const folder = join(inject("scratch"), "from-git");
  mkdirSync(folder);
  npmInstall([`git+${pathToFileURL(repoRoot).href.replace(/\/$/, "")}`], folder);

  const report = run(
    join(folder, "node_modules", ".bin", "amulets"),
    ["bot", "2", "--player", "classic", "--format", "json"],
    folder,
  );
  expect(JSON.parse(report).all.runs).toBe(6);

  const use = 'console.log(parseRecords("[ship]").records.length, new Grid(3, 2).size);\n';
  const esm = `import { parseRecords } from "amulets/records";\nimport { Grid } from "amulets/grid";\n${use}`;
  const cjs = `const { parseRecords } = require("amulets/records");\nconst { Grid } = require("amulets/grid");\n${use}`;
  const files = { "use.mjs": esm, "use.cjs": cjs, "typed.mts": esm, "typed.cts": esm };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  expect(["use.mjs", "use.cjs"].map((name) => run(process.execPath, [name], folder))).toEqual([
    "1 6\n",
    "1 6\n",
  ]);
  typeCheck(["typed.mts", "typed.cts"], folder);
});
