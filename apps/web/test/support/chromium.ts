import { findProgram } from "@amulets/testing";
import type { LaunchOptions } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const chromiumOptions: LaunchOptions = {
  executablePath: process.env.AMULETS_CHROMIUM ?? NAMES.map(findProgram).find((path) => path !== undefined),
  args: ["--disable-gpu", "--disable-quic", "--mute-audio"],
};
