import { newCustomGame, stateOf } from "@amulets/engine/inspect";
import { testContent } from "@amulets/testing/game";
import type { Figure } from "../harness/figure.js";
import { median } from "../harness/timing.js";

const SIDE: number = 256;
const TURNS: number = 20;
const ROUNDS: number = 9;

/** The largest map as one room, with gas in every cell and a monster in every 650th. */
function fullOfGas(): string[] {
  const symbolAt = (x: number, y: number): string => {
    if (x % (SIDE - 1) === 0 || y % (SIDE - 1) === 0) return "#";
    if (x === 1 && y === 1) return "@";
    return (y * SIDE + x) % 650 === 0 ? "m" : "g";
  };
  return Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => symbolAt(x, y)).join(""),
  );
}

export default function benchmark(): Figure[] {
  const data = testContent([`rules.map_width=${SIDE}`, `rules.map_height=${SIDE}`], {
    "terrain.txt": "[field]\nid = gas\nspreads = evenly\nopaque = yes\non_turn = choke\n",
    "effects.txt": "[hurt]\nid = choke\ndamage = 0\n",
  });
  const gas = { field: "gas", strength: 255 };
  const drawing = { rows: fullOfGas(), legend: { g: gas, m: { ...gas, monster: "post" } } };
  const game = newCustomGame(data, { seed: 1, classId: "plain", drawing });
  // In processor time, since there is no peer to share a busy machine's delays.
  const timeTurn = (): number => {
    const before = process.cpuUsage();
    for (let turn = 0; turn < TURNS; turn++) game.act({ type: "wait" });
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / TURNS;
  };
  const value = median(Array.from({ length: ROUNDS }, timeTurn));
  const { ground, monsters } = stateOf(game).floor;
  const cells = ground!.layers[0]!.strengths.filter(Boolean).length;
  return [
    {
      work: `A turn on a ${SIDE} × ${SIDE} floor full of gas`,
      beside: "",
      value,
      unit: "ms",
      better: "lower",
      must: 2,
      detail: `${cells} cells of gas at the end, and ${monsters.length} monsters in it`,
    },
  ];
}
