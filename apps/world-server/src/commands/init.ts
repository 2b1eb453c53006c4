import { existsSync, readdirSync } from "node:fs";
import { UsageError } from "@amulets/plumbing/command";
import { readTree } from "@amulets/plumbing/serve";
import { writeTree } from "@amulets/plumbing/write";
import { printable } from "@amulets/records";
import type { Command } from "commander";
import { SHIPPED_CONTENT } from "../shell/content.js";
import { nonEmpty } from "../shell/options.js";

export function addInit(program: Command): void {
  program
    .command("init")
    .description("copy the shipped content into a new folder, to edit")
    .argument("<dir>", "a new or empty folder", nonEmpty)
    .action((dir: string) => {
      if (existsSync(dir) && readdirSync(dir).length > 0)
        throw new UsageError(`${dir} already has files; name a new folder`);
      writeTree(dir, readTree(SHIPPED_CONTENT));
      process.stdout.write(
        `${printable(`Wrote ${dir}. Serve it with: amulets-world serve --content ${dir}`)}\n`,
      );
    });
}
