import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { record } from "@amulets/testing/files";
import type { Page, Response } from "@playwright/test";
import { expect, expectAccessible, expectInstallable } from "./support/fixture.js";
import { test } from "./support/plain-host.js";
import { button, expectTurn, findStandoff, heading, press } from "./support/playing.js";
import { BIN } from "./support/serve.js";
import { SMALL_GAME, writeFolder } from "./support/small-game.js";

test.use({ reducedMotion: "reduce" });

const amuletsWeb = (...args: string[]) => spawnSync(process.execPath, [BIN, ...args], { encoding: "utf8" });
const standoff = `?seed=${findStandoff().seed}&class=ranger`;
const renamed = (name: string) => ({
  "monsters.txt": `# Calls it ${name}.\n${record("monster", { id: "newt", name })}`,
});

/** The gzipped bytes of script that a game fetches before its first move. */
async function scriptToStart(page: Page, address: string): Promise<number> {
  const scripts: Promise<Buffer>[] = [];
  const note = (response: Response) => void (response.url().endsWith(".js") && scripts.push(response.body()));
  page.on("response", note);
  await page.goto(address);
  await button(page, "Credits").click();
  await expect(page.getByRole("dialog")).toContainText("game-icons.net");
  await expectAccessible(page);
  await press(page, "Escape");

  await button(page, "New game").click();
  await page.getByRole("dialog").getByRole("button").first().click();
  await expectTurn(page, 0);
  page.off("response", note);
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  return sizes.reduce((sum, size) => sum + size);
}

test("the first edition starts in two clicks, on at most 150 KB of gzipped script", async ({ page }) => {
  expect(await scriptToStart(page, "./?game=amulets-1")).toBeLessThanOrEqual(150_000);
});

test("terrain, floor plans and abilities add at most 25 KB to that, in the second", async ({ page }) => {
  expect(await scriptToStart(page, "./")).toBeLessThanOrEqual(175_000);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a written site installs from a plain host's sub-path, and plays offline with a mod", async ({
    page,
    host,
  }) => {
    const folders = [
      "--data",
      writeFolder("small", SMALL_GAME),
      "--offer",
      writeFolder("efts", renamed("eft")),
    ];
    const address = host.upload("my games", ...folders, "--title", "Pond <Life>");
    expect(await (await fetch(`${address}content/game.json`)).text()).not.toContain(test.info().outputDir);
    await page.goto(address);
    await expect(page).toHaveTitle("Pond <Life>");
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await expectInstallable(page);
    host.failure = "silence";

    await page.reload();
    await button(page, "Mods").click();
    await page.getByRole("checkbox", { name: "efts Calls it eft." }).check();
    await expectAccessible(page);
    await button(page, "Done").click();
    await expect(page.getByText("Mods: efts")).toBeVisible();
    await page.goto(`${address}${standoff}&mod=efts&watch=expert`);
    await expect(page.getByRole("log")).toContainText("eft");
  });
});

test("a designer's folder that starts with mistakes shows them, and then the game once they are mended", async ({
  page,
  serveSite,
}) => {
  const mod = writeFolder("mod", { "monsters.txt": "[monster]\nid = newt\nhpp = 3\n" });
  const address = await serveSite("--data", writeFolder("small", SMALL_GAME), "--mod", mod);
  const response = await page.goto(address + standoff);
  expect(response?.headers()["cache-control"]).toBe("no-store");
  await expect(heading(page, "The content has a mistake")).toBeVisible();
  await expect(page.locator("pre")).toContainText(/monsters\.txt:3: .*hpp/);
  await expectAccessible(page);

  writeFileSync(join(mod, "monsters.txt"), Buffer.from("[monster]\nid = newt\nname = brûlé\n", "latin1"));
  await expect(page.getByRole("region", { name: "In sight" })).toContainText("brûlé");
});

test("names stay text, and a game's own pictures and sounds are used", async ({ page, serveSite }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const wav = Buffer.concat([
    Buffer.from("UklGRogAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YWQAAAA=", "base64"),
    Buffer.alloc(100, 128),
  ]);
  const mod = writeFolder("mod", {
    ...renamed(markup),
    "tiles.txt":
      record("tile", { id: "ranger", image: "art/me.svg" }) +
      record("tile", { id: "ladle", icon: "no-such-icon" }),
    "art/me.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0z" fill="#f0f"/></svg>',
    "sounds.txt": record("sound", { event: "shoot", files: "twang.wav" }),
    "sounds/twang.wav": wav,
  });
  await page.addInitScript(() => {
    AudioBufferSourceNode.prototype.start = function () {
      document.body.dataset.heard += ` ${Math.round(this.buffer!.duration * 10_000)}`;
    };
  });
  await page.goto((await serveSite("--data", writeFolder("small", SMALL_GAME), "--mod", mod)) + standoff);
  await expect(page.getByRole("region", { name: "In sight" })).toContainText(markup);
  await press(page, "f", "Enter");
  await expect(page.getByRole("log")).toContainText(markup);
  await expect(page.locator("img")).toHaveAttribute("src", /art\/me\.svg$/);
  await expect(page.getByRole("listitem").filter({ hasText: "ladle" }).locator(".glyph")).toHaveAttribute(
    "data-glyph",
    ")",
  );
  // A hundred samples at 8 kHz. WebKit loses a fraction of one in resampling.
  await expect(page.locator("body")).toHaveAttribute("data-heard", / 12[45]\b/);
});

test("a wrong link is explained, and starts nothing", async ({ page }) => {
  await page.goto("./?seed=12x&class=any");
  await expect(page.getByRole("alert")).toContainText("'12x'");
  await expect(button(page, "New game")).toBeVisible();
});

test("the command writes nothing for mistaken content, or over a folder with files", () => {
  const out = test.info().outputPath("site");
  const mistaken = amuletsWeb("--mod", writeFolder("mod", { "monsters.txt": "hp: 4\n" }), "--out", out);
  expect([mistaken.status, existsSync(out)]).toEqual([1, false]);
  expect(mistaken.stderr).toContain("monsters.txt:1:");

  const taken = amuletsWeb("--out", writeFolder("taken", { "notes.txt": "mine" }));
  expect([taken.status, taken.stderr]).toEqual([2, expect.stringContaining("already has files")]);
  const missing = amuletsWeb("--data", out);
  expect([missing.status, missing.stderr]).toEqual([2, expect.stringContaining("doesn't exist")]);
});
