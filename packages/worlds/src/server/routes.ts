import type { IncomingMessage, ServerResponse } from "node:http";
import { create, toBinary, toJsonString } from "@bufbuild/protobuf";
import { WorldListSchema } from "../generated/amulets/list/v1/list_pb.js";
import { LIST_PATH } from "../wire/units.js";
import type { Listing } from "./consul.js";
import { CLIENT_PAGE, type Site } from "./site.js";
import type { TickStats } from "./ticker.js";

export interface WorldStats {
  readonly players: number;
  readonly residentBytes: number;
  readonly ticks: TickStats;
}

export interface Routes {
  readonly site: Site | undefined;
  list(): Promise<Listing[]>;
  stats(sinceTick: number): WorldStats;
}

export const STATS_PATH: string = "stats";

export async function answer(
  routes: Routes,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [target = "", query] = (request.url ?? "").split("?");
  const path = decoded(target.slice(1));
  const reply = (status: number, headers: Record<string, string>, body?: string | Uint8Array): void => {
    response
      .writeHead(status, { "cache-control": "no-cache", "x-content-type-options": "nosniff", ...headers })
      .end(body);
  };
  if (request.method !== "GET" && request.method !== "HEAD") return reply(405, { allow: "GET, HEAD" });
  if (path === LIST_PATH) {
    const list = create(WorldListSchema, { worlds: await routes.list() });
    const isJson = request.headers.accept === "application/json";
    // A client on any site may read the list.
    const headers = {
      "content-type": isJson ? "application/json" : "application/x-protobuf",
      "access-control-allow-origin": "*",
    };
    return reply(
      200,
      headers,
      isJson ? toJsonString(WorldListSchema, list) : toBinary(WorldListSchema, list),
    );
  }
  if (path === STATS_PATH) {
    const since = Number.parseInt(new URLSearchParams(query).get("since") ?? "", 10) || 0;
    return reply(200, { "content-type": "application/json" }, JSON.stringify(routes.stats(since)));
  }
  if (path === "" && routes.site) return reply(302, { location: CLIENT_PAGE });
  const file = routes.site?.find(path, /\bgzip\b/.test(request.headers["accept-encoding"] ?? ""));
  if (file) return reply(200, file.headers, file.body);
  reply(404, { "content-type": "text/plain" }, "There is no such page.\n");
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
