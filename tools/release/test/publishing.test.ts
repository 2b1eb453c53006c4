import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join, relative } from "node:path";
import { repoRoot } from "@amulets/testing";
import { afterAll, beforeAll, expect, inject, it, vi } from "vitest";
import { pnpm, run, userEnvironment } from "../src/run.js";
import { publishedPackages } from "../src/workspace.js";

const folder = join(inject("scratch"), "rehearsal");
let registry: ChildProcess;
let url: string;

beforeAll(async () => {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  url = `http://127.0.0.1:${(probe.address() as AddressInfo).port}/`;
  await once(probe.close(), "close");

  // With no uplinks, nothing that is asked of this registry leaves the machine.
  const config = {
    storage: "storage",
    uplinks: {},
    max_body_size: "100mb",
    packages: { "**": { access: "$all", publish: "$all" } },
  };
  mkdirSync(folder);
  writeFileSync(join(folder, "verdaccio.yaml"), JSON.stringify(config));
  const verdaccio = join(import.meta.dirname, "..", "node_modules", "verdaccio", "bin", "verdaccio");
  registry = spawn(process.execPath, [verdaccio, "--config", "verdaccio.yaml", "--listen", url], {
    cwd: folder,
    stdio: "ignore",
  });
  await vi.waitFor(() => fetch(`${url}-/ping`), { timeout: 180_000, interval: 250 });
});

afterAll(() => void registry.kill());

it("publishes every package to a local registry, from which they install", async () => {
  // In a clone, because publishing changes versions and makes tags.
  const clone = join(folder, "clone");
  run("git", ["clone", "--quiet", repoRoot, clone], folder);
  for (const [key, value] of Object.entries({ name: "Rehearsal", email: "rehearsal@example.invalid" })) {
    run("git", ["config", `user.${key}`, value], clone);
  }
  pnpm(["install", "--frozen-lockfile", "--prefer-offline"], clone);
  pnpm(["exec", "changeset", "version"], clone);
  for (const built of publishedPackages.flatMap((each) => [
    join(each.folder, "dist"),
    join(each.folder, "lib"),
  ])) {
    if (existsSync(built)) cpSync(built, join(clone, relative(repoRoot, built)), { recursive: true });
  }

  // Changesets takes its registry from these variables, not from .npmrc, and would default to the public one.
  const env = { ...userEnvironment, npm_config_registry: url, "npm_config_@amulets:registry": url };
  writeFileSync(
    join(clone, ".npmrc"),
    `@amulets:registry=${url}\n${url.replace("http:", "")}:_authToken=rehearsal\n`,
  );
  pnpm(["exec", "changeset", "publish"], clone, { env });

  const statuses = await Promise.all(
    publishedPackages.map(async ({ name }) => [name, (await fetch(url + name)).status]),
  );
  expect(statuses.filter(([, status]) => status !== 200)).toEqual([]);

  const user = join(folder, "user");
  mkdirSync(user);
  // Ours come from the local registry, and what they depend on from the usual one.
  writeFileSync(join(user, ".npmrc"), `@amulets:registry=${url}\n`);
  run("npm", ["install", "--no-audit", "--no-fund", "--prefix", user, "@amulets/engine"], user);
  const script = 'console.log(typeof require("@amulets/engine").newGame)';
  expect(run(process.execPath, ["--eval", script], user)).toBe("function\n");
});
