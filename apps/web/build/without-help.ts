import type { Plugin } from "vite";

const DECLARATIONS: RegExp =
  /\/packages\/content\/src\/(kinds|rules|behavior|items|terrain|floors|identity)\/(?!built-in|explain|story)/;
const HELP: RegExp = /(?<=\bhelp: |[(,]\s*)"[A-Z](?:[^"\\\n])+\."/g;

/** Blanks the help that content declares its keys with: a sentence given as `help`, or handed to a function. */
export function withoutHelp(): Plugin {
  return {
    name: "without-help",
    enforce: "pre",
    transform: (code, id) => (DECLARATIONS.test(id) ? code.replace(HELP, '""') : undefined),
  };
}
