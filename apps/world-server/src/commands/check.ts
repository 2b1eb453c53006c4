import { counted } from "@amulets/plumbing/terminal";
import { formatAnnotation, printable } from "@amulets/records";
import { formatHash } from "@amulets/worlds";
import type { Command } from "commander";
import { CONTENT_HELP, type Loaded, load, loadOrStop, writeDiagnostics } from "../shell/content.js";
import { formatOption } from "../shell/options.js";

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("report every mistake in a world's content")
    .argument("[dir]", CONTENT_HELP)
    .option("--content <dir>", "the same as the argument")
    .addOption(formatOption("text", "plain", "json", "github"))
    .action((dir: string | undefined, options: { content?: string; format: string }) => {
      const loaded = load(dir ?? options.content);
      const { content, diagnostics } = loaded;
      const { format } = options;
      if (format === "json") {
        const result = { formatVersion: 1, hash: content && formatHash(content.hash), diagnostics };
        process.stdout.write(`${JSON.stringify(result, undefined, 2)}\n`);
      } else if (format === "github")
        process.stdout.write(diagnostics.map((each) => `${formatAnnotation(each)}\n`).join(""));
      else writeDiagnostics(diagnostics, process.stdout, format === "plain");
      if (format === "text") process.stdout.write(`${printable(summary(loaded))}\n`);
      if (!content) process.exitCode = 1;
    });
}

export function addHash(program: Command): void {
  program
    .command("hash")
    .description("print the hash that a client and a world must share")
    .argument("[dir]", CONTENT_HELP)
    .option("--content <dir>", "the same as the argument")
    .action((dir: string | undefined, options: { content?: string }) => {
      process.stdout.write(`${formatHash(loadOrStop(dir ?? options.content).content.hash)}\n`);
    });
}

function summary({ folder, content, diagnostics }: Loaded): string {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const warnings = diagnostics.length > errors ? `, ${counted(diagnostics.length - errors, "warning")}` : "";
  if (!content) return `${counted(errors, "error")}${warnings} in ${folder}.`;
  const kinds = [
    counted(content.items.size, "item"),
    counted(content.monsterKinds.size, "monster kind"),
    counted(content.npcKinds.size, "NPC kind"),
  ];
  return `No errors${warnings} in ${folder}: ${kinds.join(", ")}; hash ${formatHash(content.hash)}.`;
}
