import { begin, loadAdventure, solve, step, toDot } from "@amulets/adventure";
import { addPlayer, intend, loadWorldContent, newCharacter, newWorld, stepWorld } from "@amulets/worlds";
import { mutateOneOf } from "../mutators/text.js";
import type { Random } from "../random.js";
import { type Texts, textsIn } from "../samples.js";
import { checkDiagnostics, type Show } from "../target.js";

const WORLD: Texts = textsIn("worlds");
const ADVENTURE: Texts = textsIn("adventures");

/** A world's content is refused with its reasons, or runs. */
export function worlds(random: Random, show: Show): string {
  const files = random.repeatedly(3, WORLD, mutateOneOf);
  show("files", files);
  const { content, diagnostics } = loadWorldContent(files);
  checkDiagnostics(diagnostics);
  if (!content) return "refused";
  const world = newWorld(content);
  const player = addPlayer(world, newCharacter(content, "Ann"));
  intend(player, { type: "attack", monster: random.pick([...player.region.monsters.keys()]) ?? 0 });
  for (let ticks = 40; ticks > 0; ticks--) stepWorld(world);
  return "ran";
}

/** An adventure is refused with its reasons, or is played and searched. */
export function adventures(random: Random, show: Show): string {
  const files = random.repeatedly(4, ADVENTURE, mutateOneOf);
  show("files", files);
  const [items, rooms, synonyms] = Object.keys(files)
    .sort()
    .map((name) => ({ name, content: files[name]! }));
  const { adventure, partial, diagnostics } = loadAdventure({ rooms: rooms!, items, synonyms });
  checkDiagnostics(diagnostics);
  if (partial) toDot(partial);
  if (!adventure) return "refused";
  let { state } = begin(adventure);
  for (let left = 40; left > 0; left--) {
    const verbs = adventure.rooms[state.room]?.passages.map(({ verb }) => verb) ?? [];
    const handling = `${random.of(["TAKE", "DROP"])} ${random.pick(adventure.items)?.name}`;
    ({ state } = step(adventure, state, random.of([...verbs, handling, "LOOK", "INVENTORY"])));
  }
  solve(adventure, random.of(adventure.rooms).name, { limit: 200 });
  return "played";
}
