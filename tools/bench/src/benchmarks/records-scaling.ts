import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Catalog, id, optional, range, recordType, reference, text, wholeNumber } from "@amulets/records";
import type { Figure } from "../harness/figure.js";
import { median, showTime } from "../harness/timing.js";

const SMALL: number = 5000;
const ROUNDS: number = 5;

const ship = recordType("ship", {
  id: id(),
  name: text(),
  crew: range({ min: 1 }),
  tonnage: wholeNumber({ min: 1 }),
  escort: optional(reference("ship")),
});

const KINDS: Readonly<Record<string, (index: number) => string>> = {
  "sound records": (n) => `[ship]\nid = ship_${n}\nname = Heron ${n}\ncrew = 3 9\ntonnage = ${n + 1}\n`,
  "nothing but mistakes": (n) => `[ship]\nid = Ship ${n}\nname: Heron\ncrew = 9 3\ntonage = ${n}x\n`,
  "misspelt ids": (n) => `[ship]\nid = ship_${n}\nname = Heron\ncrew = 3 9\ntonnage = 5\nescort = shp_${n}\n`,
};

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

function check(bytes: Uint8Array): Catalog {
  const catalog = new Catalog().add(ship, bytes);
  catalog.read(ship);
  return catalog;
}

/** The CPU time to check some files, and the heap that their results hold. */
function cost(files: readonly Uint8Array[]): { milliseconds: number; bytes: number } {
  collectGarbage();
  const heap = process.memoryUsage().heapUsed;
  const start = process.cpuUsage();
  const results = files.map(check);
  const { user, system } = process.cpuUsage(start);
  collectGarbage();
  const bytes = (process.memoryUsage().heapUsed - heap) / results.length;
  return { milliseconds: (user + system) / 1000 / results.length, bytes };
}

export default function benchmark(): Figure[] {
  return Object.entries(KINDS).flatMap(([kind, record]) => {
    const fileOf = (length: number): Uint8Array =>
      Buffer.from(Array.from({ length }, (_, n) => record(n)).join("\n"));
    const [small, large] = [fileOf(SMALL), fileOf(10 * SMALL)];
    // The small file is checked ten times and averaged, so that both sides meet the garbage collector alike.
    const rounds = Array.from(
      { length: ROUNDS },
      () => [cost(new Array(10).fill(small)), cost([large])] as const,
    );
    const figure = (
      measure: "milliseconds" | "bytes",
      name: string,
      show: (amount: number) => string,
    ): Figure => {
      const [before, after] = [0, 1].map((side) => median(rounds.map((round) => round[side]![measure])));
      return {
        work: `Checking ten times the input, ${kind}: ${name}`,
        beside: `${SMALL} records`,
        value: after! / before!,
        better: "lower",
        must: 12,
        detail: `${show(after!)} against ${show(before!)}`,
      };
    };
    return [
      figure("milliseconds", "CPU time", showTime),
      figure("bytes", "memory", (bytes) => `${(bytes / 1e6).toFixed(1)} MB`),
    ];
  });
}
