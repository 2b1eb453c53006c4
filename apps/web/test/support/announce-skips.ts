import { lacksProgram } from "@amulets/testing";
import { chromiumOptions } from "./chromium.js";

export default function announceSkips(): void {
  if (chromiumOptions.executablePath === undefined) lacksProgram("chromium");
}
