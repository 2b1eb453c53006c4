import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "@amulets/testing";
import type { Locator, Page } from "@playwright/test";
import { test as base, expect } from "./fixture.js";

const BIN: string = join(repoRoot, "apps/world-server/dist/cli.js");

export type WorldFiles = Readonly<Record<"items" | "monsters" | "npcs", string>>;

export interface RunningWorld {
  readonly url: string;
  kill(): Promise<void>;
}

/** Runs the built server until the test ends. A world that is started again by the same name finds its saves. */
type StartWorld = (name: string, files: WorldFiles, ...options: string[]) => Promise<RunningWorld>;

export const test = base.extend<{ startWorld: StartWorld }>({
  // A static site is served only for a test that asks for `site`.
  baseURL: "http://127.0.0.1/",
  viewport: { width: 900, height: 600 },
  startWorld: async ({ context }, use, testInfo) => {
    const running: RunningWorld["kill"][] = [];
    await context.addInitScript(noteWhatIsWritten);
    await use((name, files, ...options) => {
      const [content, saves] = [testInfo.outputPath(name, "content"), testInfo.outputPath(name, "saves")];
      mkdirSync(content, { recursive: true });
      for (const [file, text] of Object.entries(files)) writeFileSync(join(content, `${file}.txtpb`), text);
      const args = [
        "serve",
        "--name",
        name,
        "--content",
        content,
        "--saves",
        saves,
        "--port",
        "0",
        ...options,
      ];
      const child = spawn(process.execPath, [BIN, ...args]);
      const closed = once(child, "close");
      const kill = async (): Promise<void> => {
        child.kill("SIGKILL");
        await closed;
      };
      running.push(kill);
      let errors = "";
      child.stderr.on("data", (text) => {
        errors += text;
      });
      return new Promise((resolve, reject) => {
        child.stdout.once("data", (text) => resolve({ url: /http:\S+/.exec(String(text))![0], kill }));
        closed.then(() => reject(new Error(`${name} didn't start. Has its server been built?\n${errors}`)));
      });
    });
    // The pages go first, or they would report the lost worlds.
    await Promise.all(context.pages().map((page) => page.close()));
    await Promise.all(running.map((kill) => kill()));
  },
});

interface Spot {
  readonly x: number;
  readonly y: number;
}

declare const window: { written: Map<string, Spot> };

function noteWhatIsWritten(): void {
  window.written = new Map();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, most) {
    const middle = x + this.measureText(text).width / 2;
    window.written.set(text, { x: middle / devicePixelRatio, y: y / devicePixelRatio });
    fillText.call(this, text, x, y, most);
  };
}

/** Where on the canvas some text was last painted. It waits until it has been. */
export async function painted(page: Page, text: string): Promise<Spot> {
  const find = (): Promise<Spot | undefined> => page.evaluate((key) => window.written.get(key), text);
  await expect.poll(find, `"${text}" is painted`).toBeDefined();
  return (await find())!;
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name });
}

export function vitals(page: Page): Locator {
  return page.getByRole("region", { name: "You" });
}

/** From the list of worlds into the first of them, as a new character. */
export async function enterAs(page: Page, world: RunningWorld, name: string): Promise<void> {
  await page.goto(world.url);
  await button(page, /\d+ player/).click();
  await page.getByRole("textbox").fill(name);
  await page.keyboard.press("Enter");
  await expect(vitals(page)).toContainText(name);
}
