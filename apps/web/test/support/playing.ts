import { readFileSync } from "node:fs";
import {
  type Action,
  type Cell,
  checksumOf,
  type Game,
  loadGame,
  newGame,
  type RunStart,
} from "@amulets/engine";
import type { Locator, Page } from "@playwright/test";
import { test as base, expect } from "./fixture.js";
import { keysFor } from "./keyboard.js";
import { SMALL_GAME, smallData, writeFolder } from "./small-game.js";

/** With the small game served as the site. */
export const test = base.extend({
  baseURL: async ({ serveSite }, use) => use(await serveSite("--data", writeFolder("small", SMALL_GAME))),
  // Without a graphics card, drawing every frame would take most of the suite's time.
  reducedMotion: "reduce",
});

export const button = (page: Page, name: string | RegExp): Locator => page.getByRole("button", { name });
export const heading = (page: Page, name: string): Locator => page.getByRole("heading", { name, level: 1 });

export async function expectTurn(page: Page, turn: number): Promise<void> {
  await expect(page.getByRole("region", { name: "Hero" }).getByText(/^Turn \d+$/)).toHaveText(`Turn ${turn}`);
}

/** Starts a run by its link, and gives its twin in Node. */
export async function startRun(page: Page, start: RunStart): Promise<Game> {
  await page.goto(`./?seed=${start.seed}&class=${start.classId}`);
  await expectTurn(page, 0);
  return newGame(smallData, start);
}

export async function press(page: Page, ...keys: readonly string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Plays actions on the page by their keys, and on its twin. */
export async function playByKeys(page: Page, twin: Game, actions: readonly Action[]): Promise<void> {
  for (const action of actions) {
    await press(page, ...keysFor(action, twin.view));
    twin.act(action);
  }
}

export async function openFile(page: Page, text: string): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open a save").click(),
  ]);
  await chooser.setFiles({ name: "run.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

export async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path(), "utf8");
}

/** The page's game is its twin's, down to the dice. */
export async function expectSameGame(page: Page, twin: Game): Promise<void> {
  await expectTurn(page, twin.view.turn);
  await button(page, "Menu").click();
  const { game } = loadGame(smallData, await download(page, "Export the save"));
  expect(checksumOf(game)).toBe(checksumOf(twin));
  await button(page, "Back to the game").click();
}

/** A ranger with one newt in sight, a few steps off and in the line of fire. */
export function findStandoff(): RunStart {
  for (let seed = 1; seed < 5000; seed++) {
    const { monsters, map, hero } = newGame(smallData, { seed, classId: "ranger" }).view;
    const [newt, another] = monsters;
    if (!newt || another || map.steps(hero.cell, newt.cell) < 3) continue;
    if (map.steps(hero.cell, newt.cell) <= 6 && map.lineOfFire("arrow", newt.cell).includes(newt.cell)) {
      return { seed, classId: "ranger" };
    }
  }
  throw new Error("No seed starts so.");
}

/** Where a cell is on the screen. The map says where its first cell lies, and how large cells are. */
export async function pointOf(
  page: Page,
  { view: { map } }: Game,
  cell: Cell,
): Promise<[x: number, y: number]> {
  const canvas = page.getByRole("img", { name: "The map" });
  const [x, y, size] = (await canvas.getAttribute("data-grid"))!.split(" ").map(Number) as [
    number,
    number,
    number,
  ];
  const box = (await canvas.boundingBox())!;
  return [box.x + x + map.xOf(cell) * size, box.y + y + map.yOf(cell) * size];
}
