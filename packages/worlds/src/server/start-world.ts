import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { hostname } from "node:os";
import { WebSocketServer } from "ws";
import type { WorldContent } from "../content/content.js";
import { nameProblem, tidyName } from "../wire/names.js";
import { PLAY_PATH } from "../wire/units.js";
import { DEFAULT_LIMITS, type Limits } from "./connection.js";
import { ConsulDirectory, hostInUrl, type Listing } from "./consul.js";
import { type Log, WorldError } from "./errors.js";
import { Host } from "./host.js";
import { Porch } from "./porch.js";
import { answer, type Routes } from "./routes.js";
import { CharacterStore } from "./saves/store.js";
import { readSite, type SiteOptions } from "./site.js";
import { Ticker } from "./ticker.js";

/** Options of `startWorld`. */
export interface WorldOptions {
  readonly content: WorldContent;
  /** Shown in the list. It also names the file of characters. */
  readonly name: string;
  /** The folder for that file. */
  readonly saves: string;
  /** 0 takes a free one. */
  readonly port: number;
  /** Default 127.0.0.1. */
  readonly host?: string;
  /** The address of a Consul agent, to register with and list from. */
  readonly consul?: string;
  /** Where players reach this server, if not at its host and port. Other servers list it so. */
  readonly publicUrl?: string;
  /** The web client to serve. Default: none. */
  readonly site?: SiteOptions;
  /** The most players at once. Default 1,000. */
  readonly capacity?: number;
  /** The most characters kept. Default 20,000. */
  readonly mostCharacters?: number;
  /** Default: frames of 1 KiB, 60 messages a second, bursts of 400, a backlog of 256 KiB, and 15 s of patience. */
  readonly limits?: Partial<Limits>;
  /** Takes a line for each trouble, such as a save that fails. Default: they are dropped. */
  readonly log?: Log;
}

/** What `startWorld` gives. */
export interface RunningWorld {
  /** Of the web client and the list, ending in `/`. */
  readonly url: string;
  /** Of the WebSocket. */
  readonly playUrl: string;
  readonly savesFile: string;
  /** Leaves the list, lets the players go, and saves them. */
  close(): Promise<void>;
}

/** For browsers that are fetching the client, and sockets that have yet to join. */
const SPARE_CONNECTIONS: number = 1000;

/** Starts a world, its list and its web client on one port. Rejects with a `WorldError` if it can't. */
export async function startWorld(options: WorldOptions): Promise<RunningWorld> {
  const {
    content,
    host = "127.0.0.1",
    capacity = 1000,
    mostCharacters = 20_000,
    log = (): void => {},
  } = options;
  const problem = nameProblem(options.name);
  if (problem) throw new WorldError(`'${options.name}' can't name a world. ${problem}`);
  const name = tidyName(options.name);
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const site = options.site && readSite(options.site);
  const publicUrl =
    options.publicUrl &&
    new URL(PLAY_PATH, options.publicUrl.replace(/\/*$/, "/").replace(/^http/, "ws")).href;

  const server = createServer({
    requestTimeout: limits.patienceMs,
    connectionsCheckingInterval: limits.patienceMs,
  });
  const porch = new Porch(SPARE_CONNECTIONS);
  server.on("connection", (socket) => porch.add(socket));
  server.on("request", ({ socket }) => porch.touch(socket));
  // Players who have gone linger for a moment, in neither count.
  server.maxConnections = 2 * (capacity + SPARE_CONNECTIONS);
  server.timeout = limits.patienceMs;
  const store = await CharacterStore.open(options.saves, name, log);
  const { address, port } = await listen(server, options.port, host).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  server.on("error", (error) => log(`Can't accept a connection: ${error.message}`));

  const game = new Host({ name, content, store, capacity, mostCharacters, limits });
  for (const line of game.world.skipped) log(line);
  const ticker = new Ticker(() => game.tick());
  const sockets = new WebSocketServer({
    noServer: true,
    path: `/${PLAY_PATH}`,
    maxPayload: limits.frameBytes,
    clientTracking: false,
  });
  server.on("upgrade", (request, raw, head) =>
    sockets.handleUpgrade(request, raw, head, (socket) => game.accept(socket, raw, () => porch.remove(raw))),
  );

  const isEverywhere = address === "0.0.0.0" || address === "::";
  const describe = (url: string): Listing => ({
    name,
    url,
    players: game.world.players.size,
    capacity,
    content: content.hash,
  });
  // The same after a restart, so that the new registration replaces the dead one.
  const id = `amulets-world-${createHash("sha256").update(`${hostname()} ${address}`).digest("hex").slice(0, 8)}-${port}`;
  const consul = options.consul
    ? new ConsulDirectory({
        url: options.consul,
        id,
        address: isEverywhere ? "" : address,
        port,
        describe: (): Listing => describe(publicUrl ?? ""),
        log,
      })
    : undefined;
  const routes: Routes = {
    site,
    list: async (askedHost) =>
      [describe(PLAY_PATH), ...((await consul?.others(askedHost)) ?? [])].sort((one, other) =>
        one.name.localeCompare(other.name, "en"),
      ),
    stats: (since) => ({
      players: game.world.players.size,
      slowLinks: game.slowLinks,
      residentBytes: process.memoryUsage.rss(),
      ticks: ticker.stats(since),
    }),
  };
  server.on("request", (request, response) =>
    answer(routes, request, response).catch(() => response.destroy()),
  );
  await consul?.settled();

  const close = async (): Promise<void> => {
    ticker.stop();
    sockets.close();
    server.close();
    server.closeAllConnections();
    game.close();
    await Promise.all([store.close(), consul?.close()]);
  };
  let closing: Promise<void> | undefined;
  const origin = `${hostInUrl(isEverywhere ? "127.0.0.1" : address)}:${port}`;
  return {
    url: `http://${origin}/`,
    playUrl: `ws://${origin}/${PLAY_PATH}`,
    savesFile: store.file,
    close: () => (closing ??= close()),
  };
}

async function listen(server: Server, port: number, host: string): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new WorldError(
      code === "EADDRINUSE"
        ? `port ${port} is in use; choose another`
        : `can't listen on ${host}: ${message}`,
    );
  }
}
