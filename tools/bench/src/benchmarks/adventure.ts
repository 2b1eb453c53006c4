import { type AdventureFiles, loadAdventure, solve } from "@amulets/adventure";
import { readAdventureFiles } from "@amulets/adventure/node";
import { lacksReference, referencePath } from "@amulets/testing";
import type { Figure } from "../harness/figure.js";

const ROOMS: number = 10_000;
const KEYS: number = 200;

export default function benchmark(): Figure[] {
  return [checking(), ...(lacksReference() ? [] : solving())];
}

function checking(): Figure {
  const files = generatedGame();
  const started = performance.now();
  const { diagnostics } = loadAdventure(files);
  const value = (performance.now() - started) / 1000;
  if (diagnostics.length > 0) throw new Error(`The generated game isn't sound: ${diagnostics[0]?.message}`);
  return {
    work: `Checking ${ROOMS} rooms and ${KEYS} keys`,
    beside: "the clock",
    value,
    unit: "s",
    better: "lower",
    must: 5,
  };
}

function solving(): Figure[] {
  const { adventure } = loadAdventure(readAdventureFiles(referencePath("samples", "adventure", "Crowther")));
  const started = performance.now();
  const solution = solve(adventure!, "Victory");
  const seconds = (performance.now() - started) / 1000;
  if (solution.outcome !== "solved" || !solution.provenShortest) throw new Error("Crowther wasn't solved.");
  const megabytes = process.resourceUsage().maxRSS / 1024;
  return [
    {
      work: "Solving Crowther",
      beside: "the clock",
      value: seconds,
      unit: "s",
      better: "lower",
      must: 10,
      detail: `${solution.commands.length} commands`,
    },
    {
      work: "Solving Crowther: peak memory",
      beside: "",
      value: megabytes,
      unit: "MB",
      better: "lower",
      must: 1000,
    },
  ];
}

/** One long gallery. Each stretch ends at a gate, whose key lies at the stretch's start, and every tenth room is forced. */
function generatedGame(): AdventureFiles {
  const stretch = ROOMS / KEYS;
  const rooms = Array.from({ length: ROOMS }, (_, index) => {
    const next = index + 1 === ROOMS ? "EXIT" : `Room${index + 1}`;
    const back = `Room${index - (index % stretch)}`;
    const onward =
      (index + 1) % stretch === 0
        ? [`EAST: ${next}/KEY${Math.floor(index / stretch)}`, `EAST: ${back}`]
        : [`EAST: ${next}`];
    const passages = index % 10 === 5 ? [`FORCED: ${next}`] : [...onward, `WEST: ${back}`];
    return [`Room${index}`, "A gallery", "The gallery goes on.", "-----", ...passages, "", ""].join("\n");
  });
  const items = Array.from({ length: KEYS }, (_, key) => `KEY${key}\na key\nRoom${key * stretch}\n`);
  return {
    rooms: { name: "Rooms.txt", content: rooms.join("") },
    items: { name: "Items.txt", content: items.join("\n") },
  };
}
