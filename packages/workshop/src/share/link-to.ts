import { rulesHash } from "@amulets/content";
import { Refusal } from "@amulets/content/zip";
import { asMod } from "../project/as-mod.js";
import { assetRows } from "../project/assets.js";
import type { Folder } from "../project/project.js";
import type { WorkshopState } from "../state.js";
import { writeLink } from "./link.js";

/** The open project as a link to a mod of the site's game; or why it can't be one. */
export function linkTo(
  { project, base, baseline, check }: WorkshopState,
  site: Folder,
): { fragment: string } | { refusal: string } {
  if (project.base) {
    const instead = `send the zip or, under Projects, make ${site.name} its base`;
    return { refusal: `whoever opened it wouldn't have ${base.name}; ${instead}` };
  }
  try {
    const mod = project.kind === "mod" ? project : asMod(project, base);
    const used = assetRows(mod, check).filter(({ users }) => users.length > 0);
    const assets = Object.fromEntries(used.map(({ path, asset }) => [path, asset]));
    return {
      fragment: writeLink({ ...mod, assets, madeFor: baseline.data ? rulesHash(baseline.data) : "" }),
    };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
