/// <reference lib="dom" />
import { loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { compare, createLocalRunner } from "@amulets/lab";
import type { Browser, Page } from "@playwright/test";
import { ourGame } from "../command.js";
import { newPage, withBrowser } from "../harness/browser.js";
import type { Figure } from "../harness/figure.js";
import { median, showTime } from "../harness/timing.js";

const MOD: string = "[monster]\nid = *\nhp += 10%\n";
const KEYSTROKES: number = 40;
const SEEDS: number = 20;
const ROUNDS: number = 3;

export default function benchmark(): Promise<Figure[]> {
  return withBrowser([], async (browser, url) => {
    const address = `${url}workshop.html`;
    return [
      ...(await keystrokes(await open(browser, address))),
      await firstEstimate(browser, address, "classic", ROUNDS),
      await firstEstimate(browser, address, "novice", ROUNDS),
      await firstEstimate(browser, address, "expert", 1),
      await firstEstimate(browser, `${address}?game=amulets-1`, "expert", ROUNDS),
      await speedOfRuns(await open(browser, address, { cores: 1 })),
    ];
  });
}

/** The workshop in a fresh profile, on our game, with the mod typed in. */
async function open(browser: Browser, address: string, { cores }: { cores?: number } = {}): Promise<Page> {
  const page = await newPage(browser);
  page.setDefaultTimeout(0);
  if (cores)
    await page.addInitScript(`Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`);
  await page.goto(address);
  await page.getByRole("textbox", { name: "monsters.txt" }).press("ControlOrMeta+a");
  await page.keyboard.insertText(MOD);
  return page;
}

/** Milliseconds, by the page's clock, from an event to the end of the first frame in which `selector` has come or gone. */
async function timeFrom(
  page: Page,
  event: "keydown" | "click",
  selector: string,
  act: () => Promise<void>,
): Promise<number> {
  const watch = await page.evaluateHandle(
    ([type, wanted]) => ({
      time: new Promise<number>((resolve) => {
        const isThere = (): boolean => document.querySelector(wanted) !== null;
        const onEvent = ({ timeStamp }: Event): void => {
          const wasThere = type === "keydown" && isThere();
          // A click first clears away the last comparison's result.
          let isCleared = type === "keydown" || !isThere();
          const observer = new MutationObserver(() => {
            isCleared ||= !isThere();
            if (!isCleared || isThere() === wasThere) return;

            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
          });
          observer.observe(document.body, { subtree: true, childList: true });
        };
        addEventListener(type, onEvent, { once: true, capture: true });
      }),
    }),
    [event, selector] as const,
  );
  await act();
  return watch.evaluate(({ time }) => time);
}

async function keystrokes(page: Page): Promise<Figure[]> {
  // On a busy machine the clock says little, so the page's own processor time is given too.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function processorTime(): Promise<number> {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration")!.value;
  }
  async function typeMistakes(work: string): Promise<Figure> {
    await page.locator(".cm-line", { hasText: /^hp/ }).first().click();
    await page.keyboard.press("End");
    const times: number[] = [];
    const before = await processorTime();
    for (let count = 0; count < KEYSTROKES; count++) {
      const key = count % 2 === 0 ? "x" : "Backspace";
      times.push(await timeFrom(page, "keydown", ".remark", () => page.keyboard.press(key)));
      await page.waitForTimeout(100);
    }
    const each = ((await processorTime()) - before) / KEYSTROKES;
    const detail = `${showTime(each)} of processor time each; median of ${KEYSTROKES}; 9 in 10 within ${showTime(times.toSorted((a, b) => a - b)[KEYSTROKES * 0.9 - 1]!)}`;
    return { work, beside: "the clock", value: median(times), unit: "ms", better: "lower", must: 50, detail };
  }
  await page.getByRole("button", { name: /^Projects/ }).click();
  await page.getByRole("button", { name: /^Edit the whole game/ }).click();
  const idle = await typeMistakes("Workshop: a keystroke to its diagnostic on screen, our game");
  await plan(page, "classic", 100_000);
  await page.getByRole("button", { name: "Compare" }).click();
  const busy = await typeMistakes("Workshop: the same, during a comparison");
  await page.close();
  return [idle, busy];
}

async function plan(page: Page, player: string, seeds: number): Promise<void> {
  await page.getByRole("tab", { name: "Measure" }).click();
  await page.getByLabel("Player").selectOption(player);
  await page.getByLabel("Seeds", { exact: true }).fill(String(seeds));
}

function timeCompare(page: Page, until: string): Promise<number> {
  return timeFrom(page, "click", until, () => page.getByRole("button", { name: "Compare" }).click());
}

async function firstEstimate(
  browser: Browser,
  address: string,
  player: string,
  rounds: number,
): Promise<Figure> {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const page = await open(browser, address);
    await plan(page, player, 200);
    times.push(await timeCompare(page, ".chart"));
    await page.close();
  }
  return {
    work: `Workshop: Compare to the first estimate, ${player} player, ${new URL(address).searchParams.get("game") ?? "our game"}, nothing cached`,
    beside: "the clock",
    value: median(times) / 1000,
    unit: "s",
    better: "lower",
    must: 2,
    detail: `median of ${rounds}; slowest ${showTime(Math.max(...times))}`,
  };
}

async function speedOfRuns(page: Page): Promise<Figure> {
  const game = readContentFolder(ourGame.folder);
  const base = loadContent({ base: game }).data!;
  const candidate = loadContent({ base: game, mods: [{ name: "mod", files: { "monsters.txt": MOD } }] })
    .data!;
  await plan(page, "classic", SEEDS);
  // Once only, since the page would read a second round from its cache. So both sides start cold.
  const browser = await timeCompare(page, ".command");
  const start = performance.now();
  await compare(createLocalRunner(), {
    base,
    candidate,
    player: "classic",
    seeds: { first: 1, count: SEEDS },
  });
  const node = performance.now() - start;
  return {
    work: `Workshop: a comparison of ${2 * SEEDS * base.classes.length} runs on one Web Worker, charts drawn`,
    beside: "Node, one thread",
    value: node / browser,
    must: 0.7,
    detail: `${showTime(browser)} against ${showTime(node)}`,
  };
}
