import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { test as base, type ConnectOverCDPTransport, expect, type Page } from "@playwright/test";
import { WebSocket } from "ws";
import { catchChoosers, catchDownloads } from "./dialogs.js";
import { lacking } from "./lacking.js";

// The inspector loses a page that comes back from the cache. Safari has `navigator.storage`, which WebKitGTK leaves off.
const OPTIONS = [
  "--enable-developer-extras=true",
  "--enable-page-cache=false",
  "--features=+StorageAPI",
  "about:blank",
];

/** Its toolbar needs about this many pixels. */
const NARROWEST = 480;

/** WebKitGTK's own browser, where Debian and Ubuntu put it. */
function findWebKit(): string {
  const folders = existsSync("/usr/lib") ? readdirSync("/usr/lib") : [];
  const places = folders.map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`);
  const path = process.env.AMULETS_WEBKIT ?? places.find(existsSync);
  if (path === undefined)
    throw new Error("These tests need WebKitGTK's MiniBrowser, or its path in AMULETS_WEBKIT.");
  return path;
}

/**
 * Playwright launches only a WebKit of its own making, but can join any through the Web Inspector. That
 * gives one tab and no emulation, so each test has a new browser, in a window of the size that it asks for.
 */
export const webkitTest = base.extend<object, { display: string }>({
  display: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1200x24"]);
      await use(`:${String(await once(screen.stdout, "data")).trim()}`);
      await stop(screen);
    },
    { scope: "worker" },
  ],
  context: async (
    { playwright, display, baseURL, viewport, reducedMotion, serviceWorkers, hasTouch },
    use,
    info,
  ) => {
    if (hasTouch) lacking("touch screen")();
    const inspector = `127.0.0.1:${await freePort()}`;
    const home = info.outputPath("webkit");
    const env = {
      ...process.env,
      DISPLAY: display,
      WEBKIT_INSPECTOR_HTTP_SERVER: inspector,
      // Without a graphics card, compositing takes most of the time.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      XDG_DATA_HOME: home,
      XDG_CACHE_HOME: home,
    };
    const program = spawn(findWebKit(), OPTIONS, { env, stdio: "ignore" });
    try {
      const browser = await playwright.webkit.connectOverCDP(await transportTo(inspector));
      const context = browser.contexts()[0]!;
      const page = context.pages()[0]!;
      context.setDefaultTimeout(info.project.use.actionTimeout ?? 0);
      context.newCDPSession = lacking("DevTools protocol");
      context.newPage = lacking("second tab");
      context.grantPermissions = async () => undefined;
      page.setViewportSize = (size) => resize(page, size, env);
      useRealInput(page, env);
      page.goBack = () => goBack(page);
      page.goto = relativeTo(baseURL, page);
      await page.setViewportSize(viewport!);
      await page.emulateMedia({ reducedMotion });
      await catchDownloads(context);
      await catchChoosers(context);
      if (serviceWorkers === "block") {
        await page.addInitScript(
          "if (self.ServiceWorkerContainer) ServiceWorkerContainer.prototype.register = async () => {}",
        );
      }
      await use(context);
      await browser.close();
    } finally {
      await stop(program);
    }
  },
  page: ({ context }, use) => use(context.pages()[0]!),
});

async function stop(program: ChildProcess): Promise<void> {
  if (program.kill()) await once(program, "exit");
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A line to the browser's tab, once the inspector lists it. */
async function transportTo(inspector: string): Promise<ConnectOverCDPTransport> {
  let path: string | undefined;
  await expect(async () => {
    path = /\/socket\/[\d/]+WebPage/.exec(await (await fetch(`http://${inspector}`)).text())?.[0];
    expect(path, "WebKit's tab").toBeDefined();
  }).toPass({ intervals: [100], timeout: 60_000 });

  let socket: WebSocket;
  const transport: ConnectOverCDPTransport = {
    open() {
      socket = new WebSocket(`ws://${inspector}${path}`)
        .on("message", (text) => transport.onmessage?.(JSON.parse(String(text))))
        .on("close", () => transport.onclose?.());
    },
    send: (message) => socket.send(JSON.stringify(message)),
    close: () => socket.close(),
  };
  return transport;
}

const toolbarOf = (page: Page): Promise<number> => page.evaluate(() => outerHeight - innerHeight);

async function resize(page: Page, size: { width: number; height: number }, env: NodeJS.ProcessEnv) {
  if (size.width < NARROWEST) lacking("window as narrow as a phone")();
  const toolbar = await toolbarOf(page);
  const call = `search --onlyvisible --class MiniBrowser windowsize ${size.width} ${size.height + toolbar} windowfocus`;
  execFileSync("xdotool", call.split(" "), { env });
  await expect.poll(() => page.evaluate(() => ({ width: innerWidth, height: innerHeight }))).toEqual(size);
  page.viewportSize = () => size;
}

/** The inspector's input is a script's: Tab moves no focus, a newline submits twice, and a click has no pointer. */
function useRealInput(page: Page, env: NodeJS.ProcessEnv): void {
  const { keyboard, mouse } = page;
  const [press, type] = [keyboard.press.bind(keyboard), keyboard.type.bind(keyboard)];
  const forReal = async (awaited: "keydown" | "pointerup", call: string): Promise<void> => {
    const arrival = await page.evaluateHandle((name) => {
      const isShift = (event: Event) => "key" in event && event.key === "Shift";
      return {
        done: new Promise((resolve) =>
          addEventListener(name, (event) => isShift(event) || setTimeout(resolve), true),
        ),
      };
    }, awaited);
    execFileSync("xdotool", call.split(" "), { env });
    await arrival.evaluate(({ done }) => done);
  };
  keyboard.press = (key, options) =>
    key.endsWith("Tab") ? forReal("keydown", `key ${key}`) : press(key, options).catch(unlessItNavigated);
  keyboard.type = async (text) => {
    for (const letter of text) await (letter === "\n" ? forReal("keydown", "key Return") : type(letter));
  };
  mouse.click = async (x, y, { button } = {}) => {
    const place = [x, y + (await toolbarOf(page))].map(Math.round).join(" ");
    await forReal("pointerup", `mousemove ${place} click ${button === "right" ? 3 : 1}`);
  };
}

/** A key that leaves the page takes with it the script that pressed it. */
function unlessItNavigated(error: Error): void {
  if (!error.message.includes("Execution context was destroyed")) throw error;
}

/** Playwright misses a step back that leaves the address as it is. */
async function goBack(page: Page): Promise<null> {
  const isSameDocument = await page
    .evaluate(() => {
      history.back();
      return new Promise((resolve) => addEventListener("popstate", () => resolve(true)));
    })
    .catch(() => false);
  if (!isSameDocument) await expect(() => page.evaluate("0")).toPass();
  return null;
}

function relativeTo(baseURL: string | undefined, page: Page): Page["goto"] {
  const goto = page.goto.bind(page);
  return async (address, options) => {
    const { href, hash } = new URL(address, baseURL);
    if (!hash || href.split("#")[0] !== page.url().split("#")[0]) return goto(href, options);

    // Playwright would wait for a new document.
    await page.evaluate((to) => location.assign(to), href);
    return null;
  };
}
