import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { type Files, pathToGet, reply, replyWithFile } from "@amulets/plumbing/serve";
import { CHANGES_PATH } from "../shared/bundle.js";

/** Serves a site under a path, and tells open pages when it has changed. */
export class SiteServer {
  private readonly server: Server = createServer((request, response) => this.answer(request, response));
  private readonly followers: Set<ServerResponse> = new Set();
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
    const address = pathToGet(request, response);
    if (address === undefined) return;
    const path = address.startsWith(base) ? address.slice(base.length) || "index.html" : "";
    if (path === CHANGES_PATH && isLive) this.follow(response);
    else if (path === "" && (address === "/" || `${address}/` === base)) {
      reply(response, 302, { location: encodeURI(base) });
    } else replyWithFile(response, this.files, path, isLive ? { "cache-control": "no-store" } : {});
  }

  private follow(response: ServerResponse): void {
    response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" });
    response.write(`data: ${this.edition}\n\n`);
    this.followers.add(response);
    response.on("close", () => this.followers.delete(response));
  }
}
