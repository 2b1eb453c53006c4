import type { Plugin } from "vite";
import { noticesFor } from "../../../tsup.notices.js";

/** Vite's own list leaves out what only a worker uses, and has no text for a package with no licence file. */
export function scriptLicenses(fileName: string): { forWorkers: Plugin; forPages: Plugin } {
  const files = new Set<string>();
  const collect: Plugin = {
    name: "script-licenses",
    renderChunk(_code, { moduleIds }): null {
      for (const id of moduleIds) files.add(id);
      return null;
    },
  };
  return {
    forWorkers: collect,
    forPages: {
      ...collect,
      generateBundle(): void {
        this.emitFile({ type: "asset", fileName, source: noticesFor(files) });
      },
    },
  };
}
