import { parseRecords } from "@amulets/records";
import { parse as parseIni } from "ini";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import type { Figure } from "../harness/figure.js";
import { race, raceResult, showTime, time, type Work } from "../harness/timing.js";

const RECORDS: number = 10_000;

type Pairs = readonly (readonly [key: string, value: string | number])[];

function ship(index: number): Pairs {
  return Object.entries({
    id: `ship_${index}`,
    name: `The Patient Heron ${index}`,
    port: ["Oban", "Kirkwall", "Stornoway"][index % 3]!,
    crew: 3 + (index % 40),
    masts: 1 + (index % 3),
    tonnage: 20 + ((index * 37) % 900),
    speed: 4 + (index % 11),
    built: 1700 + (index % 200),
    cargo: "salt wool timber",
    notes: "Leaks a little in a following sea",
  });
}

/** As read from a file: one flat string, not a tree of joined pieces. */
function fileOf(record: (pairs: Pairs, index: number) => string): string {
  return Buffer.from(
    Array.from({ length: RECORDS }, (_, index) => record(ship(index), index)).join("\n"),
  ).toString();
}

function lines(pairs: Pairs, line: (key: string, value: string | number) => string): string {
  return pairs.map(([key, value]) => `${line(key, value)}\n`).join("");
}

export default function benchmark(): Figure[] {
  const plain = (key: string, value: string | number): string => `${key} = ${value}`;
  const text = fileOf((pairs) => `[ship]\n${lines(pairs, plain)}`);
  const toml = fileOf(
    (pairs) => `[[ship]]\n${lines(pairs, (key, value) => plain(key, JSON.stringify(value)))}`,
  );
  const ini = fileOf((pairs, index) => `[ship_${index}]\n${lines(pairs, plain)}`);
  const yaml = fileOf((pairs) => `-\n${lines(pairs, (key, value) => `  ${key}: ${value}`)}`);
  const { records, diagnostics } = parseRecords(text);
  if (records.length !== RECORDS || diagnostics.length > 0)
    throw new Error("the benchmark's own file is faulty");

  const ours: Work = () => parseRecords(text);
  const races = Object.entries({ "smol-toml": () => parseToml(toml), ini: () => parseIni(ini) }).map(
    ([name, peer]) => ({ name, result: race(ours, peer) }),
  );
  // Too slow to race: a single reading is enough to show that it is not the fastest.
  const yamlTime = time(() => parseYaml(yaml));
  const [fastest, other] = races.sort((a, b) => a.result.speedup - b.result.speedup);
  const { value, detail } = raceResult(fastest!.result);
  return [
    {
      work: "Reading 10,000 records of 10 keys, with positions",
      beside: `${fastest!.name}, the fastest of smol-toml, ini and yaml`,
      must: 3,
      aim: 6,
      value,
      detail: `${detail}; ${other!.name} ${showTime(other!.result.peer)}, yaml ${showTime(yamlTime)}`,
    },
  ];
}
