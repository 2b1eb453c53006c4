import type { GameData, Warning } from "@amulets/content";
import { ContentError } from "../content-error.js";
import { buildFloorAlone } from "../inspect/custom-start.js";

/**
 * Builds each floor that could fail, once, and warns of the first that does. Giving up on a floor takes a
 * second or two, which is too long to do at each keystroke.
 */
export function trialFloorWarnings(data: GameData): Warning[] {
  const { amuletFloors, caveFloors, lastFloor } = data.rules;
  const planned = (data.plans ?? []).flatMap((plan) =>
    plan.type === "floor" ? (plan.floors?.low ?? 1) : [],
  );
  const inReach = (depths: readonly number[]): number[] => depths.filter((depth) => depth <= lastFloor);
  const depths = new Set([...inReach(caveFloors).slice(0, 1), ...amuletFloors, ...inReach(planned)]);
  for (const depth of depths) {
    try {
      buildFloorAlone(data, { seed: 1, depth });
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      const hint = "a run that reaches that floor will stop with this error";
      return [{ ...suspect(data, error.message), code: "unbuildable-floor", message: error.message, hint }];
    }
  }
  return [];
}

/** The error names the vault or the rules that are to blame. */
function suspect({ vaults }: GameData, message: string): Pick<Warning, "collection" | "id" | "keys"> {
  const vault = vaults.find(({ id }) => message.includes(`'${id}'`));
  if (vault) return { collection: "vault", id: vault.id, keys: ["map"] };
  return {
    collection: "rules",
    id: "",
    keys: [...(message.match(/\bcave_\w+/g) ?? []), "map_width", "map_height"],
  };
}
