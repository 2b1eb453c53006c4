// npm accepts provenance only from the repository that a package names. That is wherever this workflow runs.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
if (!GITHUB_SERVER_URL || !GITHUB_REPOSITORY) throw new Error("This runs only in a GitHub workflow.");

const inside = (group) => readdirSync(group).map((name) => `${group}/${name}`);
for (const directory of [...inside("packages"), ...inside("apps"), "data"]) {
  const path = `${directory}/package.json`;
  if (!existsSync(path)) continue;
  const repository = { type: "git", url: `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`, directory };
  writeFileSync(
    path,
    `${JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), repository }, null, 2)}\n`,
  );
}
