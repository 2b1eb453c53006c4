// Takes docs/images/workshop.png from the built site: node apps/web/scripts/workshop-picture.mjs
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const MOD = `# The Undercroft, for those who found it too quiet.

[monster]
id          = moth_queen
like        = tallow_moth
name        = moth queen
description = All the candles of Carrow went to feed her. Her dust gets in the eyes.
color       = 240 170 235
floors      = 2 4
hp          = 22
damage     += 3
ranged      = fire 2 4 5 3
on_hit      = blind 10
traits     += never_flees

[monster]
id      = shore_crab
hp     += 50%
damage += 1
traits  = opens_dors
`;

const pathTo = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const executablePath =
  process.env.AMULETS_CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
const server = spawn(process.execPath, [pathTo("../dist/cli.js"), "--port", "0"]);
try {
  const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
  await page.goto(`${address}workshop.html`);
  await page.getByRole("textbox", { name: "monsters.txt" }).press("ControlOrMeta+a");
  await page.keyboard.insertText(MOD);
  await page.locator(".cm-line", { hasText: /^hp/ }).first().click();
  await page.getByRole("cell", { name: /fire/ }).first().waitFor();
  await page.getByText("Saved in this browser").waitFor();
  await page.screenshot({ path: pathTo("../../../docs/images/workshop.png") });
} finally {
  server.kill();
  await browser.close();
}
