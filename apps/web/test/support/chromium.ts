import { findProgram } from "@amulets/testing";
import type { LaunchOptions } from "@playwright/test";

// The headless shell is the same engine with no window or toolbar, and does a third less work.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export const chromiumOptions: LaunchOptions = {
  executablePath: process.env.AMULETS_CHROMIUM ?? NAMES.map(findProgram).find((path) => path !== undefined),
  args: ["--disable-gpu", "--disable-quic", "--mute-audio"],
};
