import { readdirSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { lookup } from "mrmime";
import { readWhole } from "./read.js";

// Sites are put together in memory and served from there, so no request can name a file outside one.

/** Contents by path, with `/` between folders. */
export type Files = Map<string, Buffer>;

const zipped: WeakMap<Buffer, Buffer> = new WeakMap();

/** Every file under a folder. */
export function readTree(folder: string, prefix: string = ""): Files {
  return new Map(
    readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, Buffer][] => {
      const path = join(folder, entry.name);
      return entry.isDirectory()
        ? [...readTree(path, `${prefix}${entry.name}/`)]
        : [[prefix + entry.name, readWhole(path)]];
    }),
  );
}

/** The decoded path that a GET or a HEAD asks for, from its first `/`. Any other request is refused here. */
export function pathToGet(request: IncomingMessage, response: ServerResponse): string | undefined {
  if (request.method !== "GET" && request.method !== "HEAD") {
    reply(response, 405, { allow: "GET, HEAD" });
    return undefined;
  }
  const path = (request.url ?? "/").replace(/\?.*/, "");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

export function reply(
  response: ServerResponse,
  status: number,
  headers: Readonly<Record<string, string>>,
  body?: string | Uint8Array,
): void {
  response
    .writeHead(status, { "cache-control": "no-cache", "x-content-type-options": "nosniff", ...headers })
    .end(body);
}

/** Answers with one of the files, compressed if that helps, or with a 404. */
export function replyWithFile(
  response: ServerResponse,
  files: Files | undefined,
  path: string,
  headers: Readonly<Record<string, string>> = {},
): void {
  const file = files?.get(path);
  if (!file) {
    reply(response, 404, { "content-type": "text/plain" }, "There is no such page.\n");
    return;
  }
  const type = lookup(path) ?? "application/octet-stream";
  const isZipped =
    /text|json|xml/.test(type) && /\bgzip\b/.test(response.req.headers["accept-encoding"] ?? "");
  if (isZipped && !zipped.has(file)) zipped.set(file, gzipSync(file));
  const about = {
    "content-type": type.startsWith("text/") ? `${type}; charset=utf-8` : type,
    ...(isZipped && { "content-encoding": "gzip" }),
  };
  reply(response, 200, { ...about, ...headers }, isZipped ? zipped.get(file) : file);
}
