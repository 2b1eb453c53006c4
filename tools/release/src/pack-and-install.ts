import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repoRoot } from "@amulets/testing";
import type { ProvidedContext } from "vitest";
import type { TestProject } from "vitest/node";
import { npmInstall, pnpm } from "./run.js";
import { publishedPackages } from "./workspace.js";

declare module "vitest" {
  interface ProvidedContext {
    /** An empty folder outside the checkout. */
    scratch: string;
    /** A project in which every tarball is installed. */
    project: string;
    /** By the package's name. */
    tarballs: Record<string, string>;
  }
}

/** Packs everything that has been built, and installs it as a stranger would. */
export default function packAndInstall({ provide }: TestProject): () => void {
  const scratch = mkdtempSync(join(tmpdir(), "amulets-release-"));
  const project = join(scratch, "project");
  const names = publishedPackages.map(({ name }) => name);
  pnpm([...names.map((name) => `--filter=${name}`), "pack", "--out", join(scratch, "%s.tgz")], repoRoot);
  const tarballs: ProvidedContext["tarballs"] = Object.fromEntries(
    names.map((name) => [name, join(scratch, `${name.replace("@amulets/", "amulets-")}.tgz`)]),
  );
  mkdirSync(project);
  npmInstall(
    [...Object.values(tarballs), "bullmq@6.9.0", "ioredis@6.2.0", "vscode-languageserver@9.0.1"],
    project,
  );

  provide("scratch", scratch);
  provide("project", project);
  provide("tarballs", tarballs);
  return (): void => rmSync(scratch, { recursive: true, force: true });
}
