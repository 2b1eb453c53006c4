import { defineConfig } from "vite";
import { fontLicenses } from "./src/build/font-licenses.js";
import { gameIcons } from "./src/build/game-icons.js";
import { findPages } from "./src/build/pages.js";
import { scriptLicenses } from "./src/build/script-licenses.js";

const pages = findPages(import.meta.dirname);
const licenses = scriptLicenses();

// This builds the shell: the pages, with no content. The command adds a game to it.
export default defineConfig({
  base: "./",
  plugins: [gameIcons(), fontLicenses(import.meta.dirname), licenses.forPages],
  define: { OTHER_PAGES: JSON.stringify(pages.filter(({ href }) => href !== "index.html")) },
  worker: { format: "es", plugins: () => [licenses.forWorkers] },
  build: {
    // The workshop holds a whole editor.
    chunkSizeWarningLimit: 600,
    outDir: "dist/shell",
    target: "es2023",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: [...pages.map(({ href }) => href), "src/offline/service-worker.ts"],
      output: {
        // A service worker controls only what is under its own folder.
        entryFileNames: ({ name }) => (name === "service-worker" ? "[name].js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
