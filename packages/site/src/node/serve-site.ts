import { randomUUID } from "node:crypto";
import type { Diagnostic } from "@amulets/content";
import { note, reportError, UsageError } from "@amulets/plumbing/command";
import { changesIn } from "@amulets/plumbing/watch";
import { formatDiagnostic, printable } from "@amulets/records";
import { asFinding, type Finding } from "../findings.js";
import type { Site } from "./assemble-site.js";
import { isError } from "./pack-game.js";
import { SiteServer } from "./site-server.js";

export interface Address {
  readonly port?: number | undefined;
  readonly host: string;
  /** The path to serve under. */
  readonly base?: string | undefined;
}

/** A site's content as it stands on disk just now. */
export interface Draft {
  /** With none to watch, the site is served as a host would serve it. */
  readonly watched: readonly string[];
  /** What is wrong in the mods' mod.txt files. */
  readonly diagnostics: readonly Diagnostic[];
  assemble(edition: string | undefined): Site;
}

/** Saves belong to an address, so the port stays the same from one start to the next if it can. */
export const USUAL_PORT: number = 4620;
const PORTS_TRIED: number = 20;

/**
 * Serves a site, and says where. While it has folders to watch it never returns: it offers each change to the open
 * pages, or shows them its mistakes and goes on serving the last version that had none.
 */
export async function serveSite(look: () => Draft, address: Address): Promise<void> {
  const first = look();
  const isLive = first.watched.length > 0;
  let { watched } = first;
  let changes = changesIn(watched);
  const edition = isLive ? randomUUID() : undefined;
  const site = first.assemble(edition);
  const base = `/${address.base ?? ""}/`.replace(/\/+/g, "/");
  const server = new SiteServer(site.files, { base, edition });
  let isServedSound = mistakesOf(first, site).length === 0;
  server.tell(first.diagnostics.filter(isError).map(asFinding));

  const { host } = address;
  const port = await listen(server, address);
  const shownHost = host.includes(":") ? `[${host}]` : host;
  process.stdout.write(`${printable(site.title)} is at http://${shownHost}:${port}${encodeURI(base)}\n`);
  note(`${isLive ? "A file that you save reaches the open page. " : ""}Ctrl+C stops it.`);

  while (isLive) {
    for await (const _ of changes) break;
    changes = changesIn(watched);
    try {
      const draft = look();
      // A change to a mod.txt may bring in other folders.
      if (String(draft.watched) !== String(watched)) changes = changesIn(draft.watched);
      ({ watched } = draft);
      const next = randomUUID();
      const changed = draft.assemble(next);
      const mistakes = mistakesOf(draft, changed);
      if (mistakes.length > 0 && isServedSound) server.tell(mistakes);
      else server.replace(changed.files, next, draft.diagnostics.filter(isError).map(asFinding));
      isServedSound ||= mistakes.length === 0;
      note(
        `${new Date().toTimeString().slice(0, 8)} ${mistakes.length > 0 ? "The content has mistakes." : "The change is in."}`,
      );
    } catch (error) {
      reportError(error);
      server.tell([{ severity: "error", text: (error as Error).message }]);
    }
  }
}

/** Writes every finding to stderr, and says whether any is an error. */
export function hasMistakes(draft: Draft, site: Site): boolean {
  return mistakesOf(draft, site).length > 0;
}

/** Writes every finding to stderr, and gives the errors. Those of a mod.txt would be buried by what follows from them. */
function mistakesOf({ diagnostics: own }: Draft, site: Site): Finding[] {
  const diagnostics = own.some(isError) ? own : [...own, ...site.diagnostics];
  for (const diagnostic of diagnostics) process.stderr.write(`${formatDiagnostic(diagnostic)}\n`);
  return diagnostics.filter(isError).map(asFinding);
}

async function listen(server: SiteServer, { port, host }: Address): Promise<number> {
  for (let tried = 0; ; tried++) {
    try {
      return await server.listen(port ?? USUAL_PORT + tried, host);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== "EADDRINUSE") throw new UsageError(`can't listen on ${host}: ${message}`);
      if (port !== undefined || tried === PORTS_TRIED) {
        throw new UsageError(`port ${port ?? USUAL_PORT} is in use. Choose another with --port.`);
      }
    }
  }
}
