import type { IncomingMessage, ServerResponse } from "node:http";
import { type Files, pathToGet, reply, replyWithFile } from "@amulets/plumbing/serve";
import { create, toBinary, toJsonString } from "@bufbuild/protobuf";
import { WorldListSchema } from "../generated/amulets/list/v1/list_pb.js";
import { LIST_PATH } from "../wire/units.js";
import type { Listing } from "./consul.js";
import { CLIENT_PAGE } from "./site.js";
import type { TickStats } from "./ticker.js";

export interface WorldStats {
  readonly players: number;
  /** How many are being sent less, since they fell behind. */
  readonly slowLinks: number;
  readonly residentBytes: number;
  readonly ticks: TickStats;
}

export interface Routes {
  readonly site: Files | undefined;
  /** `askedHost` is the name by which the client reached this machine. */
  list(askedHost: string | undefined): Promise<Listing[]>;
  stats(sinceTick: number): WorldStats;
}

export const STATS_PATH: string = "stats";

export async function answer(
  routes: Routes,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const path = pathToGet(request, response)?.slice(1);
  if (path === undefined) return;
  if (path === LIST_PATH) {
    const askedHost = URL.parse(`http://${request.headers.host ?? ""}`)?.hostname;
    const list = create(WorldListSchema, { worlds: await routes.list(askedHost) });
    const isJson = request.headers.accept === "application/json";
    // A client on any site may read the list.
    const headers = {
      "content-type": isJson ? "application/json" : "application/x-protobuf",
      "access-control-allow-origin": "*",
    };
    return reply(
      response,
      200,
      headers,
      isJson ? toJsonString(WorldListSchema, list) : toBinary(WorldListSchema, list),
    );
  }
  if (path === STATS_PATH) {
    const since =
      Number.parseInt(new URLSearchParams(request.url?.split("?")[1]).get("since") ?? "", 10) || 0;
    return reply(response, 200, { "content-type": "application/json" }, JSON.stringify(routes.stats(since)));
  }
  if (path === "" && routes.site) return reply(response, 302, { location: CLIENT_PAGE });
  replyWithFile(response, routes.site, path);
}
