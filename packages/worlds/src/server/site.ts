import { type Files, readTree } from "@amulets/plumbing/serve";
import { CONTENT_FILES, type ContentFiles } from "../content/load.js";
import { WorldError } from "./errors.js";

/** The web client: a site that `amulets-web --out` wrote, and the content that its page is to load. */
export interface SiteOptions {
  readonly folder: string;
  readonly files: ContentFiles;
}

export const CLIENT_PAGE: string = "worlds.html";

/** It takes over from the site's own, whose offline copy would hold the content of some earlier start. */
const INERT_SERVICE_WORKER: string = 'addEventListener("install", () => skipWaiting());\n';

/** Every file that the server hands out. */
export function readSite({ folder, files }: SiteOptions): Files {
  let site: Files;
  try {
    site = readTree(folder);
  } catch (error) {
    throw new WorldError(`can't read the web client in ${folder}: ${(error as Error).message}`);
  }
  const packed = Object.entries(files).flatMap(([name, file]) =>
    file instanceof Error || !CONTENT_FILES.includes(name.toLowerCase())
      ? []
      : [[name, { base64: Buffer.from(file).toString("base64") }]],
  );
  site.set("content/worlds.json", Buffer.from(JSON.stringify(Object.fromEntries(packed))));
  // This tells the page that it has a list to ask, which a static site hasn't.
  const page = site
    .get(CLIENT_PAGE)
    ?.toString()
    .replace(/(name="world-list" content=")"/, '$1./"');
  if (page) site.set(CLIENT_PAGE, Buffer.from(page));
  return site.set("service-worker.js", Buffer.from(INERT_SERVICE_WORKER));
}
