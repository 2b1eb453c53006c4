import { answerTo } from "../apps.js";
import { shapeOf } from "./shape.js";

const GAME: string = "--data data/amulets";
const RUNS: string = `${GAME} --jobs 1`;

/** What scripts do. They include the spellings that the help doesn't list. */
const CALLS: readonly string[] = [
  `amulets --bot 1 7 diver ${RUNS}`,
  `amulets --bot=1 ${RUNS} --format json`,
  `amulets --hits ${GAME} --format json`,
  `amulets ${RUNS} bot 1 --format csv`,
  "amulets bot 0",
  `amulets check ${GAME} --mod data/mods/ghost-ship --format json`,
  `amulets check ${GAME} --set monster.*.hpp=1 --format json`,
  `amulets compare 2 1 diver ${RUNS} --mod data/mods/hard --format json`,
  `amulets gate 2 ${RUNS} --goal diver_wins --format json`,
  `amulets sweep rules.heal_every=4..5 2 1 diver ${RUNS} --format json`,
  `amulets floors 9 ${GAME}`,
  "amulets replay play/died.replay --data game",
  `amulets replay play/died.replay ${GAME}`,
  "amulets adventure check data/adventures/Ebb --format json",
  "amulets adventure solve data/adventures/Ebb --goal Victory --format json",
  "amulets adventure play data/adventures/Ebb",
  "amulets-world check data/worlds --format json",
];

/** Each call's exit code, and the fields of its JSON or the columns of its CSV. */
export async function callsIn(folder: string): Promise<string[]> {
  const facts: string[] = [];
  for (const call of CALLS) {
    const { status, stdout } = await answerTo(call, folder);
    facts.push(`${call}: exits with ${status}`, ...fieldsIn(stdout, call).map((fact) => `${call}: ${fact}`));
  }
  return facts;
}

function fieldsIn(output: string, call: string): string[] {
  if (call.endsWith("json") && output !== "") return shapeOf(JSON.parse(output));
  const columns = call.endsWith("csv") ? output.split(/\r?\n/)[0]!.split(",") : [];
  return columns.map((name, index) => `column ${index + 1} is ${name}`);
}
