import { setTimeout } from "node:timers/promises";
import { loadWorldContent } from "@amulets/worlds";
import { type ClientOptions, type Scene, WorldClient } from "@amulets/worlds/client";
import { readWorldFolder } from "@amulets/worlds/node";
import { startWorld } from "@amulets/worlds/server";
import { WebSocket } from "ws";
import type { Release } from "./releases.js";

/** Starts a world on a release's content, plays in it until `isDone`, and stops it. */
export async function visitWorld(
  release: Release,
  saves: string,
  login: ClientOptions["login"],
  isDone: (scene: Scene, client: WorldClient) => boolean,
): Promise<{ scene: Scene; token: string }> {
  const content = loadWorldContent(readWorldFolder(release.path("data", "worlds"))).content!;
  const world = await startWorld({ content, name: "Öde Küste", saves, port: 0 });
  const client = new WorldClient({ url: world.playUrl, content, WebSocket, login });
  try {
    for (; client.status !== "closed"; await setTimeout(20)) {
      const scene = client.scene();
      if (scene && isDone(scene, client)) return { scene, token: client.token! };
    }
    throw new Error("The world refused the character.");
  } finally {
    client.leave();
    await world.close();
  }
}
