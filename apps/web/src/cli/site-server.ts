import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { CHANGES_PATH } from "../shared/bundle.js";
import type { Files } from "./files.js";

const TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css; charset=utf-8",
  ".gif": "image/gif",
  ".html": "text/html; charset=utf-8",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wav": "audio/wav",
  ".webmanifest": "application/manifest+json",
  ".webp": "image/webp",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
};

/** Serves a site from memory, so no request can name a file outside it. */
export class SiteServer {
  private readonly server: Server = createServer((request, response) => this.answer(request, response));
  private readonly followers: Set<ServerResponse> = new Set();
  private readonly zipped: WeakMap<Buffer, Buffer> = new WeakMap();
  private edition: string = randomUUID();

  constructor(
    private files: Files,
    private readonly options: { readonly base: string; readonly isLive: boolean },
  ) {}

  /** Gives the port that it got. */
  async listen(port: number, host: string): Promise<number> {
    await once(this.server.listen(port, host), "listening");
    return (this.server.address() as AddressInfo).port;
  }

  /** Serves these files from now on, and has open pages reload. */
  replace(files: Files): void {
    this.files = files;
    this.edition = randomUUID();
    for (const follower of this.followers) follower.write(`data: ${this.edition}\n\n`);
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const { base, isLive } = this.options;
    const address = decoded((request.url ?? "/").replace(/\?.*/, ""));
    const path = address.startsWith(base) ? address.slice(base.length) || "index.html" : "";
    const file = this.files.get(path);
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { allow: "GET, HEAD" }).end();
    } else if (path === CHANGES_PATH && isLive) {
      this.follow(response);
    } else if (file) {
      const type = TYPES[extname(path).toLowerCase()] ?? "application/octet-stream";
      const isZipped =
        /text|json|xml/.test(type) && /\bgzip\b/.test(request.headers["accept-encoding"] ?? "");
      if (isZipped && !this.zipped.has(file)) this.zipped.set(file, gzipSync(file));
      response.writeHead(200, {
        "content-type": type,
        "cache-control": isLive ? "no-store" : "no-cache",
        "x-content-type-options": "nosniff",
        ...(isZipped && { "content-encoding": "gzip" }),
      });
      response.end(isZipped ? this.zipped.get(file) : file);
    } else if (address === "/" || `${address}/` === base) {
      response.writeHead(302, { location: encodeURI(base) }).end();
    } else {
      response.writeHead(404, { "content-type": "text/plain" }).end("There is no such page.\n");
    }
  }

  private follow(response: ServerResponse): void {
    response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" });
    response.write(`data: ${this.edition}\n\n`);
    this.followers.add(response);
    response.on("close", () => this.followers.delete(response));
  }
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
