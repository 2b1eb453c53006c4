import { fileURLToPath } from "node:url";

/** The command's script, for a program that would rather run it with Node than look for it on PATH. */
export const commandPath: string = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
