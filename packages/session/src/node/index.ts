export { fileStore, userDataFolder } from "./file-store.js";
export { nodeHost, readStoredFile } from "./node-host.js";
export { hasTerminal, playInTerminal, type TerminalExit, type TerminalSetup } from "./play-in-terminal.js";
