import { readdirSync } from "node:fs";
import { build, defineConfig, mergeConfig, type Plugin, type Rolldown, type UserConfig } from "vite";
import { fontLicenses } from "./build/font-licenses.js";
import { gameIcons } from "./build/game-icons.js";
import { optionalParts } from "./build/optional-parts.js";
import { preparedContent } from "./build/prepared-content.js";
import { scriptLicenses } from "./build/script-licenses.js";
import { withoutHelp } from "./build/without-help.js";

const GAME_PAGE: string = "index.html";
const NESTED = { configFile: false, logLevel: "warn" } as const;
const otherPages = readdirSync(import.meta.dirname).filter(
  (file) => file.endsWith(".html") && file !== GAME_PAGE,
);
const licenses = scriptLicenses("licenses/scripts.txt");
// For a site that has no other page.
const gameLicenses = scriptLicenses("licenses/game-scripts.txt");
const icons = gameIcons();

function configFor(input: Rolldown.InputOption, plugins: Plugin[], emptyOutDir: boolean): UserConfig {
  return {
    root: import.meta.dirname,
    base: "./",
    plugins: [icons, licenses.forPages, ...plugins],
    worker: { format: "es", plugins: () => [licenses.forWorkers] },
    build: {
      // The workshop holds a whole editor, and the game.
      chunkSizeWarningLimit: 1300,
      outDir: "dist/shell",
      emptyOutDir,
      target: "es2023",
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input,
        output: {
          // A service worker controls only what is under its own folder.
          entryFileNames: ({ name }) => (name === "service-worker" ? "[name].js" : "assets/[name]-[hash].js"),
          // GitHub Pages leaves out a file whose name starts with _.
          chunkFileNames: ({ name }) => `assets/${name.replace(/^_/, "")}-[hash].js`,
        },
      },
    },
  };
}

/** What reads content for the game's page, which fetches it only for mods. Gives its path. */
async function buildLoader(): Promise<string> {
  const config = mergeConfig(
    configFor({ loader: "src/loader/main.ts" }, [withoutHelp(), gameLicenses.forWorkers], false),
    {
      build: { rolldownOptions: { preserveEntrySignatures: "strict" } },
    },
  );
  const { output } = (await build({ ...config, ...NESTED })) as Rolldown.RolldownOutput;
  return output[0].fileName;
}

/** The game's page is built on its own, so that a player loads nothing that only the workshop uses. */
const gamePage: Plugin = {
  name: "game-page",
  apply: "build",
  async writeBundle(): Promise<void> {
    const define = { LOADER_SCRIPT: JSON.stringify(await buildLoader()) };
    const config = configFor(
      [GAME_PAGE],
      [withoutHelp(), optionalParts(), preparedContent(), gameLicenses.forPages],
      false,
    );
    await build({ ...mergeConfig(config, { define }), ...NESTED });
  },
};

// This builds the shell: the pages, with no content. The command adds a game to it.
export default defineConfig(
  configFor(
    [...otherPages, "src/offline/service-worker.ts"],
    [fontLicenses(import.meta.dirname), gamePage],
    true,
  ),
);
