import { lacksProgram } from "@amulets/testing";
import { chromiumOptions } from "./browsers/chromium.js";
import { BROWSER } from "./browsers/index.js";

export default function announceSkips(): void {
  if (BROWSER === "chromium" && chromiumOptions.executablePath === undefined) lacksProgram("chromium");
}
