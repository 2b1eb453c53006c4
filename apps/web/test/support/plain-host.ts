import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { Page } from "@playwright/test";
import { test as base, expect } from "./fixture.js";
import { BIN } from "./serve.js";

/** A host of static files that knows nothing of the game. */
interface PlainHost {
  /** Writes a site with the command's options, and serves it under a folder's name. Gives its address. */
  upload(folder: string, ...args: string[]): string;
  /** The same for a site that is written already. */
  offer(folder: string, site: string): string;
  /** How it answers every request from now on: with this status, or not at all. */
  failure: number | "silence" | undefined;
}

const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".html": "text/html",
  ".svg": "image/svg+xml",
};

export const test = base.extend<{ host: PlainHost }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use, info) => {
    const sites = new Map<string, string>();
    let uploads = 0;
    const server = createServer(async (request, response) => {
      if (host.failure === "silence") return void request.socket.destroy();
      const [, folder = "", ...rest] = request.url!.replace(/\?.*/, "").split("/");
      const path = decodeURIComponent(rest.join("/")) || "index.html";
      const site = sites.get(decodeURIComponent(folder));
      const file = site && !host.failure && (await readFile(join(site, path)).catch(() => undefined));
      const headers = { "content-type": TYPES[extname(path)] ?? "", "cache-control": "no-store" };
      response.writeHead(host.failure ?? (file ? 200 : 404), headers).end(file || "Not here");
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const host: PlainHost = {
      failure: undefined,
      upload(folder, ...args) {
        const out = info.outputPath(`site-${++uploads}`);
        expect(spawnSync(process.execPath, [BIN, ...args, "--out", out]).status).toBe(0);
        return host.offer(folder, out);
      },
      offer(folder, site) {
        sites.set(folder, site);
        return `http://127.0.0.1:${(server.address() as AddressInfo).port}/${encodeURIComponent(folder)}/`;
      },
    };
    await use(host);
    server.close().closeAllConnections();
  },
});

/** Waits until the site is stored, with this title in one of its files, and its worker is in charge. */
export function expectStored(page: Page, file: string, title: string): Promise<void> {
  return expect
    .poll(() =>
      page.evaluate(async (path) => {
        const { installing, waiting } = await navigator.serviceWorker.ready;
        const latest = await caches.open((await caches.keys()).at(-1)!);
        const isInCharge =
          !installing && !waiting && navigator.serviceWorker.controller?.state === "activated";
        return isInCharge && (await (await latest.match(path))?.json())?.title;
      }, file),
    )
    .toBe(title);
}
