import { printable } from "@amulets/records";
import type { Spread } from "../ticker.js";
import type { BotReport } from "./run-bots.js";

/** The report as `amulets-world bots` prints it. */
export function formatBotReport(report: BotReport): string {
  const { world, bots, kills, reconnections, refusals, seconds, ticks, residentBytes, bytes } = report;
  const { inSight, slowLinks } = report;
  const each = (total: number): string =>
    `${Math.round(total / (seconds * bots.joined || 1)).toLocaleString("en")} B/s`;
  const rows: string[][] = [
    [
      "Bots",
      `${bots.joined} of ${bots.asked} joined ${world}, and ${bots.stayed} stayed; ${reconnections} reconnections`,
    ],
    ["Play", `${bots.talked} heard a storyteller; ${bots.fought} fought, for ${kills} shares in a kill`],
    [
      "Ticks",
      ticks
        ? `${ticks.count} in ${seconds.toFixed(1)} s, ${ticks.perSecond.toFixed(1)} a second`
        : "the world didn't say",
    ],
  ];
  if (ticks) rows.push(["Tick work", describe(ticks.work)], ["Tick CPU", describe(ticks.cpu)]);
  if (ticks?.processMs)
    rows.push(["All CPU", `${ticks.processMs.toFixed(1)} ms a tick, with reading and saving`]);
  if (inSight)
    rows.push([
      "In sight",
      `median ${inSight.median} other players, and mostly ${inSight.p10} to ${inSight.p90}`,
    ]);
  if (slowLinks) rows.push(["Behind", `${slowLinks} fell behind, and were sent less`]);
  if (residentBytes)
    rows.push(["Memory", `${Math.round(residentBytes / 2 ** 20)} MiB resident in the server`]);
  rows.push([
    "Each bot",
    `received ${each(bytes.received)} and sent ${each(bytes.sent)}; sending by kind saved ${each(bytes.savedByKind)}`,
  ]);
  for (const [message, count] of Object.entries(refusals)) rows.push(["Refused", `${count}: ${message}`]);
  return rows.map(([label, text]) => `${label!.padEnd(11)}${printable(text!)}\n`).join("");
}

function describe({ medianMs, p99Ms, worstMs }: Spread): string {
  return `median ${medianMs.toFixed(1)} ms, 99th percentile ${p99Ms.toFixed(1)} ms, worst ${worstMs.toFixed(1)} ms`;
}
