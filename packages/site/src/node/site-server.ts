import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { type Files, pathToGet, reply, replyWithFile } from "@amulets/plumbing/serve";
import { CHANGES_PATH, type LiveNews } from "../bundle.js";
import type { Finding } from "../findings.js";

/** Serves a site under a path, and tells open pages when it has changed. */
export class SiteServer {
  private readonly server: Server = createServer((request, response) => this.answer(request, response));
  private readonly followers: Set<ServerResponse> = new Set();
  /** Only a site that is served while it is written has any. */
  private news: LiveNews | undefined;

  constructor(
    private files: Files,
    private readonly options: { readonly base: string; readonly edition: string | undefined },
  ) {
    if (options.edition !== undefined) this.news = { edition: options.edition, mistakes: [] };
  }

  /** Gives the port that it got. */
  async listen(port: number, host: string): Promise<number> {
    await once(this.server.listen(port, host), "listening");
    return (this.server.address() as AddressInfo).port;
  }

  /** Serves these files from now on, and tells open pages. */
  replace(files: Files, edition: string, mistakes: readonly Finding[]): void {
    this.files = files;
    this.news = { edition, mistakes };
    this.tell(mistakes);
  }

  /** Has open pages show these, and go on as they are. */
  tell(mistakes: readonly Finding[]): void {
    this.news &&= { ...this.news, mistakes };
    for (const follower of this.followers) this.sendNews(follower);
  }

  private sendNews(follower: ServerResponse): void {
    follower.write(`data: ${JSON.stringify(this.news)}\n\n`);
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const { base } = this.options;
    const isLive = this.news !== undefined;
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
    this.sendNews(response);
    this.followers.add(response);
    response.on("close", () => this.followers.delete(response));
  }
}
