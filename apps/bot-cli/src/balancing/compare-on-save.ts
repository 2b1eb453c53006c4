import { isDeepStrictEqual } from "node:util";
import { type ContentSource, loadContent } from "@amulets/content";
import { type Comparison, comparisonGlance, type Runner, writeComparison } from "@amulets/lab";
import { Failure, reportError } from "@amulets/plumbing/command";
import { CLEAR_SCREEN, endWithReader, isScreen, print, warn, writeResult } from "@amulets/plumbing/terminal";
import { changesIn } from "@amulets/plumbing/watch";
import { diagnosticsText } from "../shell/diagnostics.js";
import { type CompareCall, NO_BASE, planComparison } from "./comparing.js";
import { compareInSight } from "./followed.js";
import { readVersions } from "./versions.js";

type Versions = ReturnType<typeof readVersions>;

const MOST_ERRORS: number = 3;

/** Compares again whenever the files differ from those last read, dropping a comparison that a save has outdated. */
export async function compareOnSave(
  call: CompareCall,
  runner: Runner,
  interrupted: AbortSignal,
): Promise<void> {
  const first = readVersions(call);
  const saves = changesIn(
    foldersOf(first).map(({ name }) => name),
    interrupted,
  );
  const read = namesNoChange(call, first) ? againstTheStart(call) : (): Versions => readVersions(call);
  endWithReader();

  let texts: unknown;
  let round = { outdated: new AbortController(), ended: Promise.resolve() };
  const endRound = (): Promise<void> => {
    round.outdated.abort();
    return round.ended;
  };
  const onSave = async (): Promise<void> => {
    const versions = Promise.resolve().then(read);
    // A report or a note that is saved beside the content is no reason to start again.
    const now = await versions.then((both) => foldersOf(both).map(({ files }) => files), String);
    if (isDeepStrictEqual(now, texts)) return;
    texts = now;
    await endRound();
    const outdated = new AbortController();
    round = { outdated, ended: compareOnce(call, versions, runner, outdated.signal) };
  };
  await onSave();
  for await (const _ of saves) await onSave();
  await endRound();
}

function foldersOf({ base, candidate }: Versions): ContentSource["base"][] {
  return [candidate, base].flatMap((source) => (source ? [source.base, ...(source.mods ?? [])] : []));
}

function namesNoChange(call: CompareCall, { base, candidate }: Versions): boolean {
  const isNamed = call.base ?? call.set ?? call.basePlayer ?? call.basePlayerOption;
  return !isNamed && base?.mods?.length === candidate.mods?.length;
}

/** With no change named, the saves are the change: the base is the first sound version that was read. */
function againstTheStart(call: CompareCall): () => Versions {
  let start: ContentSource | undefined;
  return () => {
    const { candidate } = readVersions(call);
    if (start === undefined && loadContent(candidate).data) start = candidate;
    return { base: start ?? candidate, candidate };
  };
}

async function compareOnce(
  call: CompareCall,
  versions: Promise<Versions>,
  runner: Runner,
  outdated: AbortSignal,
): Promise<void> {
  const { format, out } = call;
  const screen =
    isScreen(process.stdout) && (format === "text" || out !== undefined) ? process.stdout : undefined;
  if (screen) await print(CLEAR_SCREEN);
  try {
    const sources = await versions;
    if (screen) refuseInBrief(sources.candidate);
    const plan = planComparison(call, sources);
    const comparison = plan && (await compareInSight(runner, plan, outdated, screen));
    if (screen) await print(comparison ? comparisonGlance(comparison) : NO_BASE.text);
    if (outdated.aborted) return;
    if (!screen || out !== undefined)
      await writeResult(comparison ? reportOf(comparison, call) : NO_BASE[format], out);
    for (const warning of comparison?.warnings ?? []) warn(`warning: ${warning}`);
  } catch (error) {
    reportError(error);
  }
  warn(`Ended at ${new Date().toTimeString().slice(0, 8)}. Watching for changes; Ctrl-C stops.`);
}

/** One mistake causes others, which would push it off the screen. */
function refuseInBrief(source: ContentSource): void {
  const errors = loadContent(source).diagnostics.filter(({ severity }) => severity === "error");
  if (errors.length <= MOST_ERRORS) return;
  process.stderr.write(diagnosticsText(errors.slice(0, MOST_ERRORS), process.stderr));
  warn(`And ${errors.length - MOST_ERRORS} more, which amulets check lists.`);
  throw new Failure();
}

/** In a stream of results, each piece of JSON is one line. */
function reportOf(comparison: Comparison, { format, out }: CompareCall): string {
  return format === "json" && out === undefined
    ? `${JSON.stringify(comparison)}\n`
    : writeComparison(comparison, format);
}
