import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Comparison } from "@amulets/lab";
import { repoRoot } from "@amulets/testing";
import type { Locator, Page } from "@playwright/test";
import { smallGame } from "../../../../packages/workshop/src/small-game.test-support.js";
import { test as base, expect } from "./fixture.js";

const CLI: string = join(repoRoot, "apps", "bot-cli", "dist", "cli.js");

export const test = base.extend<{ game: string; workshop: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  game: async ({}, use, info) => {
    const folder = info.outputPath("burrow");
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(smallGame.files)) writeFileSync(join(folder, name), text);
    await use(folder);
  },
  workshop: async ({ game, serveSite, page }, use) => {
    const address = `${await serveSite("--data", game)}workshop.html`;
    await page.goto(address);
    await use(address);
  },
});

export const editorOf = (page: Page): Locator => page.getByRole("textbox", { name: /\.txt/ });
export const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole("button", { name, exact: true });
export const problemsOf = (page: Page): Locator => page.getByRole("region", { name: "Problems" });

export async function write(page: Page, text: string): Promise<void> {
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** Outside Chromium, `fill` adds its text to the end of a number. */
export async function typeOver(field: Locator, text: string): Promise<void> {
  await field.selectText();
  await field.page().keyboard.type(text);
}

export async function save(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath("downloads", download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export async function openFile(page: Page, name: string, bytes: Uint8Array): Promise<void> {
  await button(page, "Open").click();
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) };
  await page.getByLabel("Files or a zip").setInputFiles(file);
}

/** Runs the command that is shown, as it stands, where the download lies. */
export async function expectSameFigures(page: Page): Promise<Comparison> {
  const inBrowser = JSON.parse(readFileSync(await save(page, "Save as JSON"), "utf8"));
  const cwd = dirname(await save(page, "Download"));
  const [, ...words] = (await page.locator("pre.command").innerText()).split(" ");
  const call = [CLI, ...words, "--format", "json"];
  expect(JSON.parse(execFileSync(process.execPath, call, { cwd, encoding: "utf8" }))).toEqual(inBrowser);
  return inBrowser;
}

export async function expectText(page: Page, text: string): Promise<void> {
  // A line's own text, without the remarks and buttons that are drawn after it.
  const read = (editor: Element): string =>
    [...editor.querySelectorAll(".cm-line")]
      .map((line) => [...line.childNodes].filter((node) => (node as HTMLElement).contentEditable !== "false"))
      .map((nodes) => nodes.map((node) => node.textContent).join(""))
      .join("\n");
  await expect.poll(() => editorOf(page).evaluate(read)).toBe(text);
}
