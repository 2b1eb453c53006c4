import { whileServing } from "../apps.js";
import { shapeOf } from "./shape.js";

const PAGES: string =
  "index.html workshop.html adventure.html worlds.html service-worker.js manifest.webmanifest";

const SERVERS: Readonly<Record<string, string>> = {
  "amulets-web --port 0 --data game --base /at/": `/ ./ ${PAGES} changes content/game.json content/adventures.json content/worlds.json missing`,
  "amulets-world serve --port 0 --content data/worlds": `/ ${PAGES} worlds stats stats?since=1 content/worlds.json missing`,
};

/** The routes whose JSON is for other programs, and not only for our own pages. */
const DOCUMENTED: RegExp = /^(worlds|stats)$/;

/** How each server answers on each of its paths. */
export async function routesIn(folder: string): Promise<string[]> {
  const facts: string[] = [];
  for (const [call, paths] of Object.entries(SERVERS)) {
    await whileServing(call, folder, async (url) => {
      for (const path of paths.split(" ")) {
        const answers = await answersAt(new URL(path, url), DOCUMENTED.test(path));
        facts.push(...answers.map((answer) => `${call.split(" ")[0]} ${path}: ${answer}`));
      }
    });
  }
  return facts;
}

async function answersAt(url: URL, isDocumented: boolean): Promise<string[]> {
  const { status, headers, body } = await fetch(url, { redirect: "manual" });
  await body?.cancel();
  const told = ["content-type", "location", "access-control-allow-origin"].filter((name) =>
    headers.has(name),
  );
  const json =
    isDocumented && status === 200 && (await fetch(url, { headers: { accept: "application/json" } }));
  return [
    `status ${status}`,
    ...told.map((name) => `${name} ${headers.get(name)!.split(";")[0]}`),
    ...(json ? shapeOf(await json.json()) : []),
  ];
}
