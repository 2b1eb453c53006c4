import { hitsToKill } from "@amulets/bot";
import { aimedStepOf } from "@amulets/content";
import type { Gamble } from "@amulets/engine";
import { type GameState, trueMatchup } from "@amulets/engine/inspect";

/** Few, as the mean is taken over many heroes, each with dice of its own. */
const FIGHTS: number = 30;

/** The mean hits to kill a monster by melee, bow and spell. Each is absent if the hero lacks it, and 0 for never. */
export interface Hits {
  readonly melee: number;
  readonly bow?: number;
  readonly spell?: number;
}

/** The hero as it came to a floor, against each kind of monster. */
export interface Sparring {
  readonly floor: number;
  /** By the monster's id. */
  readonly hits: Readonly<Record<string, Hits>>;
  /** The kinds that the floor was built with. */
  readonly present: readonly string[];
}

export function spar(state: GameState): Sparring {
  const { data, hero, floor, seed, program } = state;
  const { bow: slung, weapon, quiver } = hero.equipment;
  const bow = [slung, weapon].find((item) => item?.kind.type === "bow");
  const spell = hero.profile.spell?.effect;
  const hits = data.monsters.map((kind): [string, Hits] => {
    const matchup = trueMatchup(state, kind);
    const by = (blows: readonly Gamble[]): number =>
      hitsToKill(matchup, blows, { fights: FIGHTS, seed }) ?? 0;
    const bonus = (bow?.bonus ?? 0) + (quiver?.bonus ?? 0);
    const isHarmful =
      spell !== undefined && aimedStepOf(spell, program.behavior.effects)?.damage !== undefined;
    return [
      kind.id,
      {
        melee: by(matchup.heroBlows),
        ...(bow?.kind.type === "bow" && { bow: by([matchup.heroShot(bow.kind.damage, { bonus })]) }),
        ...(isHarmful && { spell: by([matchup.heroMagic(spell)!]) }),
      },
    ];
  });
  const present = [...new Set(floor.monsters.map(({ kind }) => kind.id))];
  return { floor: floor.depth, hits: Object.fromEntries(hits), present };
}
