import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { CONTENT_FILES, type ContentFiles } from "../content/load.js";
import { WorldError } from "./errors.js";

/** The web client: a site that `amulets-web --out` wrote, and the content that its page is to load. */
export interface SiteOptions {
  readonly folder: string;
  readonly files: ContentFiles;
}

export const CLIENT_PAGE: string = "worlds.html";

const TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** It takes over from the site's own, whose offline copy would hold the content of some earlier start. */
const INERT_SERVICE_WORKER: string = 'addEventListener("install", () => skipWaiting());\n';

/** Served from memory, so no request can name a file outside it. */
export class Site {
  private readonly files: Map<string, Buffer> = new Map();
  private readonly zipped: Map<string, Buffer> = new Map();

  constructor({ folder, files }: SiteOptions) {
    try {
      this.readTree(folder, "");
    } catch (error) {
      throw new WorldError(`can't read the web client in ${folder}: ${(error as Error).message}`);
    }
    const packed = Object.entries(files).flatMap(([name, file]) =>
      file instanceof Error || !CONTENT_FILES.includes(name.toLowerCase())
        ? []
        : [[name, { base64: Buffer.from(file).toString("base64") }]],
    );
    this.files.set("content/worlds.json", Buffer.from(JSON.stringify(Object.fromEntries(packed))));
    // This tells the page that it has a list to ask, which a static site hasn't.
    const page = this.files
      .get(CLIENT_PAGE)
      ?.toString()
      .replace(/(name="world-list" content=")"/, '$1./"');
    if (page) this.files.set(CLIENT_PAGE, Buffer.from(page));
    this.files.set("service-worker.js", Buffer.from(INERT_SERVICE_WORKER));
  }

  find(path: string, takesGzip: boolean): { body: Buffer; headers: Record<string, string> } | undefined {
    const body = this.files.get(path);
    if (!body) return undefined;
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    if (!takesGzip || !/text|json|xml/.test(type)) return { body, headers: { "content-type": type } };
    if (!this.zipped.has(path)) this.zipped.set(path, gzipSync(body));
    return { body: this.zipped.get(path)!, headers: { "content-type": type, "content-encoding": "gzip" } };
  }

  private readTree(folder: string, prefix: string): void {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) this.readTree(path, `${prefix}${entry.name}/`);
      else this.files.set(prefix + entry.name, readFileSync(path));
    }
  }
}
