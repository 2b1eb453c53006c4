import { type Address, serveSite, USUAL_PORT } from "@amulets/site/node";
import type { Command } from "commander";
import { wholeNumber } from "../shell/options.js";
import { announce, withProject } from "../shell/project.js";
import { addSiteOptions, type SiteOptions, siteDrafter } from "../site/draft.js";

export default function define(command: Command): void {
  addSiteOptions(command)
    .description("serve the game to your browser; a file that you save reaches the run in progress")
    .option(
      "--port <N>",
      `(default: the first free one from ${USUAL_PORT})`,
      wholeNumber("--port", 0, 65_535),
    )
    .option("--host <NAME>", "the address to serve on; 0.0.0.0 lets a phone on your network in", "127.0.0.1")
    .action((options: SiteOptions & Address) => {
      announce(withProject({ ...options, passOver: options.offer }));
      return serveSite(siteDrafter(options), options);
    });
}
