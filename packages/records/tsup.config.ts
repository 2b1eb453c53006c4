import { defineConfig } from "tsup";
import library from "../../tsup.library.js";

// It bundles the few functions that it takes from other packages, and so needs the versions that run anywhere.
export default defineConfig({ ...library, platform: "neutral", external: [/^node:/] });
