import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "@amulets/plumbing/command";
import { type ProjectFacts, readmeOf } from "./readme.js";
import { WORKFLOW } from "./workflow.js";

/** As much of a package.json as is added to. */
export interface PackageFile {
  readonly scripts?: Readonly<Record<string, string>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

const COMMAND: string = "@amulets/bot-cli";

/** What makes a folder of content a repository. All that `earlier` says stays. `version` is the command's. */
export function repositoryFiles(
  name: string,
  facts: ProjectFacts,
  version: string,
  earlier: PackageFile = {},
): Record<string, string> {
  const slug = slugOf(name);
  const isInstalled = earlier.dependencies?.[COMMAND] !== undefined;
  const packageFile = {
    name: slug,
    private: true,
    // Hosts such as itch.io serve everyone's games from one address, so a name alone wouldn't keep saves apart.
    amulets: { id: `${slug}-${randomBytes(3).toString("hex")}` },
    ...earlier,
    scripts: { start: "amulets dev", test: "amulets check", build: "amulets publish", ...earlier.scripts },
    devDependencies: { ...(!isInstalled && { [COMMAND]: `^${version}` }), ...earlier.devDependencies },
  };
  return {
    "README.md": readmeOf(facts),
    "package.json": `${JSON.stringify(packageFile, undefined, 2)}\n`,
    ".gitignore": "node_modules/\n/site/\n/site.zip\n",
    ".github/workflows/game.yml": WORKFLOW,
  };
}

/** "Under The Hill", for a folder called under-the-hill. */
export function titleOf(name: string): string {
  const words = name.replace(/[\s\p{Cc}_#-]+/gu, " ").trim();
  return words.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase()).slice(0, 60) || "My Game";
}

function slugOf(name: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (
    plain
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 40) ?? "game"
  );
}

export function readPackageFile(folder: string): PackageFile | undefined {
  const path = join(folder, "package.json");
  try {
    return existsSync(path)
      ? { ...JSON.parse(readFileSync(path, "utf8").replace(/^\uFEFF/, "")) }
      : undefined;
  } catch (error) {
    throw new UsageError(`can't add to ${path}: ${(error as Error).message}`);
  }
}
