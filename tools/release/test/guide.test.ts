import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { newGame } from "@amulets/engine";
import { findProgram, lacksProgram, repoRoot } from "@amulets/testing";
import { chromium } from "@playwright/test";
import { beforeAll, describe, expect, inject, it } from "vitest";
import { parse } from "yaml";
import { run, userEnvironment } from "../src/run.js";

const scratch = inject("scratch");
const game = join(scratch, "barrow");
const site = join(game, "site");
const env = {
  ...userEnvironment,
  AMULETS_HOME: join(scratch, "guide-home"),
  GIT_CONFIG_GLOBAL: join(scratch, "guide-gitconfig"),
  npm_config_audit: "false",
  npm_config_update_notifier: "false",
};
const filesOf = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );

/** A start from which a hero who only waits is soon webbed. */
function findAmbush() {
  const data = loadContent({ base: readContentFolder(game) }).data!;
  for (let seed = 1; seed < 2000; seed++) {
    const run = newGame(data, { seed, classId: "cook" });
    for (let waits = 1; waits <= 30 && !run.view.ending; waits++) {
      run.act({ type: "wait" });
      if (run.view.hero.statuses.length > 0) return { seed, waits };
    }
  }
  throw new Error("No seed starts so.");
}

describe.skipIf(lacksProgram("git"))("the guide", () => {
  let said = "";
  beforeAll(() => {
    const page = readFileSync(join(repoRoot, "docs", "guide.md"), "utf8");
    // The two lines that would ask a registry take the tarball instead.
    const script = [...page.matchAll(/^```sh\n([\s\S]*?)^```$/gm)]
      .map(([, code]) => code)
      .join("")
      .replace("npx @amulets/bot-cli", `"${join(inject("project"), "node_modules", ".bin", "amulets")}"`)
      .replace("npm install", `npm install --save-dev "${inject("tarballs")["@amulets/bot-cli"]}"`);
    writeFileSync(env.GIT_CONFIG_GLOBAL, "[user]\nname = test\nemail = test@example.invalid\n");
    said = run("bash", ["-ec", script], scratch, { env });
  });

  it("adds a monster, measures it, and leaves nothing built for git to see", () => {
    expect(said).toContain("No mistakes in 3 monsters");
    expect(said).toMatch(/harder/i);
    expect(run("git", ["ls-files"], game)).not.toMatch(/^(site|node_modules)/m);
    expect(readFileSync(join(game, "site.zip")).includes("index.html")).toBe(true);
  });

  it("writes a site of under 1 MB, with no word of our story", () => {
    const files = filesOf(site).map((path) => ({ path, bytes: readFileSync(join(site, path)) }));
    expect(files.reduce((sum, { bytes }) => sum + bytes.length, 0)).toBeLessThan(1_000_000);

    const ours = (file: string) => readFileSync(join(repoRoot, "data", "amulets", file), "utf8");
    const names = ["monsters.txt", "classes.txt"].flatMap(
      (file) => ours(file).match(/(?<=^name *= ).+/gm) ?? [],
    );
    expect(names.length).toBeGreaterThan(20);
    const story = new RegExp(`\\b(Carrow|Ebb|abbey|Undercroft|Wrack|Yendor|${names.join("|")})\\b`, "gi");
    const texts = files.filter(({ path }) => !/\.(png|woff2)$/.test(path));
    expect(
      texts.flatMap(
        ({ path, bytes }) => `${path} ${bytes}`.match(story)?.map((word) => `${path}: ${word}`) ?? [],
      ),
    ).toEqual([]);
  });

  it.skipIf(lacksProgram("chromium"))("gives a game that plays offline, under a subpath", async () => {
    const types: Record<string, string> = {
      ".js": "text/javascript",
      ".css": "text/css",
      ".html": "text/html",
      ".svg": "image/svg+xml",
    };
    const missed: string[] = [];
    const host = createServer(async ({ url = "" }, response) => {
      const path = /^\/me\/barrow\/([^?]*)/.exec(url)?.[1]?.replace(/^$/, "index.html");
      const file = path && (await readFile(join(site, path)).catch(() => undefined));
      if (!file) missed.push(url);
      response.writeHead(file ? 200 : 404, { "content-type": types[extname(path ?? "")] ?? "" }).end(file);
    });
    await once(host.listen(0, "127.0.0.1"), "listening");
    const address = `http://127.0.0.1:${(host.address() as AddressInfo).port}/me/barrow/`;
    const browser = await chromium.launch({
      executablePath: findProgram("chromium"),
      args: ["--disable-gpu", "--mute-audio"],
    });
    try {
      const page = await browser.newPage({ reducedMotion: "reduce" });
      page.setDefaultTimeout(300_000);
      page.on("pageerror", (error) => missed.push(error.message));
      await page.goto(address);
      await expect
        .poll(() => page.evaluate("navigator.serviceWorker.controller?.state"), { timeout: 300_000 })
        .toBe("activated");
      host.close().closeAllConnections();

      await page.reload();
      await page.getByRole("heading", { name: "Under the Hill" }).waitFor();
      const { seed, waits } = findAmbush();
      await page.goto(`${address}?seed=${seed}&class=cook`);
      await page.getByText("Turn 0", { exact: true }).waitFor();
      for (let wait = 0; wait < waits; wait++) await page.keyboard.press(".");
      await page.getByRole("log").getByText("Cobwebs drag at your legs!").waitFor();
      await page.getByRole("region", { name: "In sight" }).getByText("barrow spider").first().waitFor();
      expect(missed).toEqual([]);
    } finally {
      host.close();
      await browser.close();
    }
  });

  it.skipIf(lacksProgram("actionlint"))("has a workflow that passes actionlint", () => {
    expect(run("actionlint", [], game)).toBe("");
  });

  it("has a workflow whose steps run on a first commit, and on a pull request", () => {
    const clone = join(scratch, "barrow-clone");
    run("git", ["clone", "-q", game, clone], scratch);
    const workflow = parse(readFileSync(join(clone, ".github/workflows/game.yml"), "utf8"));
    const steps: { run?: string; if?: string; with?: { path?: string } }[] = workflow.jobs.check.steps;
    const GITHUB_STEP_SUMMARY = join(scratch, "summary.md");
    const BASE = run("git", ["rev-list", "--max-parents=0", "HEAD"], clone).trim();
    const runSteps = (chosen: typeof steps) =>
      run("bash", ["-ec", chosen.flatMap((step) => step.run ?? []).join("\n")], clone, {
        env: { ...env, BASE, GITHUB_STEP_SUMMARY, GITHUB_WORKSPACE: clone },
      });

    run("git", ["checkout", "-q", BASE], clone);
    runSteps(steps.filter((step) => step.if === undefined));
    expect(filesOf(join(clone, steps.at(-1)!.with!.path!))).toContain("index.html");

    run("git", ["checkout", "-q", "main"], clone);
    runSteps(steps.filter((step) => step.if?.includes("pull_request")));
    expect(readFileSync(GITHUB_STEP_SUMMARY, "utf8")).toMatch(/harder/i);

    writeFileSync(join(clone, "effects.txt"), "[give]\nid = web\nstatus = webed\nturns = 3\n");
    expect(() => runSteps(steps.filter((step) => step.run?.includes(" check ")))).toThrow(
      /::error file=effects.txt,line=3,/,
    );
  });
});
