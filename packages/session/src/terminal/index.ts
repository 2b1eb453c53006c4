export { TerminalScreen } from "./screen.js";
