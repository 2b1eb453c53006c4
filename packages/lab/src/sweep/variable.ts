import {
  type ContentSource,
  GAME_FILES,
  type GameData,
  type LoadedContent,
  loadContent,
} from "@amulets/content";
import { ContentError } from "@amulets/engine";
import { describePlace, parseWholeNumber } from "@amulets/records";
import { CallError } from "../batch/errors.js";

/** A number of the content or an option of the player, and the whole values that it may take. */
export interface Variable {
  /** As for `--set`: `class.mage.hp`, `rules.monster_regeneration`, `monster.*.hp`; or `player.drink_below`. */
  readonly path: string;
  /** Whether a value is the number itself, an amount to add to it, or a percentage to add. */
  readonly mode: "set" | "add" | "percent";
  readonly from: number;
  readonly to: number;
  readonly step?: number;
}

const FORM: RegExp =
  /^([^=\s]+?)\s*(\+?=)\s*([+-]?\d{1,10})(%?)\s*\.\.\s*([+-]?\d{1,10})(%?)(?:\s*:\s*(\d{1,10})(%?))?$/;

/** Reads `PATH=FROM..TO[:STEP]`, or `PATH+=FROM..TO[%][:STEP]` for a change from the present value. */
export function parseVariable(text: string): Variable {
  const [, path, operator, from, fromUnit, to, toUnit, step, stepUnit] = FORM.exec(text.trim()) ?? [];
  if (path === undefined || path.endsWith("-")) {
    throw new CallError(
      `"${text}" must be PATH=FROM..TO[:STEP] in whole numbers, such as class.mage.hp=10..80 or monster.*.hp+=-20..20%`,
    );
  }
  const isPercent = Boolean(fromUnit || toUnit || stepUnit);
  if (isPercent && operator === "=")
    throw new CallError(`a percentage is a change, so write += in "${text}"`);
  const variable: Variable = {
    path,
    mode: isPercent ? "percent" : operator === "=" ? "set" : "add",
    from: Number(from),
    to: Number(to),
    step: step === undefined ? undefined : Number(step),
  };
  if (variable.from > variable.to) throw new CallError(`"${text}" runs backward; write ${to}..${from}`);
  if (variable.step === 0) throw new CallError(`the step in "${text}" must be 1 or more`);
  return variable;
}

/**
 * The option that a variable such as `player.drink_below` names. Undefined for a number of the content.
 * @internal
 */
export function playerOptionOf({ path }: Variable): string | undefined {
  return /^player\.(.+)$/.exec(path)?.[1];
}

/** The `--set` that gives a variable this value. */
export function settingOf({ path, mode }: Variable, value: number): string {
  if (mode === "set") return `${path}=${value}`;
  return `${path}${value < 0 ? "-" : "+"}=${Math.abs(value)}${mode === "percent" ? "%" : ""}`;
}

/** `32`, or `+20%` for a change. */
export function variableText({ mode }: Variable, value: number): string {
  return `${mode !== "set" && value > 0 ? "+" : ""}${value}${mode === "percent" ? "%" : ""}`;
}

/** The content with more settings laid last, unless that has a mistake. */
export function tryVariant(source: ContentSource, settings: readonly string[]): LoadedContent {
  return loadContent({ ...source, sets: [...(source.sets ?? []), ...settings] });
}

/** Load the source alone first: a mistake that comes with the settings is blamed on the call. */
export function loadVariant(source: ContentSource, settings: readonly string[]): GameData {
  const { data, diagnostics } = tryVariant(source, settings);
  if (data !== undefined) return data;
  const mistake = diagnostics.find(({ severity }) => severity === "error")!;
  const message = mistake.hint ? `${mistake.message} (${mistake.hint})` : mistake.message;
  if (settings.length === 0) throw new ContentError(`${describePlace(mistake)}: ${message}`);
  throw new CallError(`the game refuses ${settings.join(" ")}: ${message}`);
}

/** Content can pass its checks and still fail in play, as when no vault fits. This says with which settings. */
export function failWith(settings: readonly string[], error: unknown): never {
  if (!(error instanceof ContentError) || settings.length === 0) throw error;
  throw new ContentError(`with ${settings.join(" ")}: ${error.message}`, { cause: error });
}

/** The value that leaves the game as it is. There is none where the path names no single number. */
export function presentValue({ path, mode }: Variable, source: ContentSource): number | undefined {
  if (mode !== "set") return 0;
  const { collection, id, key } = splitPath(path);
  const text = loadContent(source).origins.textInForce(collection, id, key);
  // A chance may be written with its sign.
  return text === undefined ? undefined : parseWholeNumber(text.replace(/ ?%$/, ""));
}

/** `potion.tonic.frequency` as its collection, id and key. The rules have no id, and a key may have a part. */
export function splitPath(path: string): { collection: string; id: string; key: string } {
  const [type = "", ...rest] = path.split(".");
  const collection = GAME_FILES.flatMap(({ collections }) => collections).find((each) =>
    [each, ...each.types].some(({ name }) => name === type.toLowerCase()),
  );
  const id = collection?.idKey ? (rest.shift() ?? "") : "";
  return { collection: collection?.name ?? type, id, key: rest.join(".") };
}
