import {
  Catalog,
  type Collection,
  type Diagnostic,
  describePlace,
  type Report,
  type Source,
  type SourceFile,
} from "@amulets/records";
import type { GameData } from "../game-data.js";
import { fileOf, GAME_FILES } from "../game-files.js";
import { classesWithPack } from "../kinds/classes.js";
import { goals } from "../kinds/goals.js";
import { items } from "../kinds/items.js";
import { monsters } from "../kinds/monsters.js";
import { sounds } from "../kinds/sounds.js";
import { tiles } from "../kinds/tiles.js";
import { builtInTraps, traps } from "../kinds/traps.js";
import { vaults } from "../kinds/vaults.js";
import { defaultRules, type Rules, rules } from "../rules/rules.js";
import { type ContentFolder, type ContentSource, pathIn, spellingsIn } from "./content-source.js";
import { lookalikeIn, warnOfMisnamedFiles } from "./misnamed-files.js";
import type { Origins } from "./origins.js";
import { readSetting, type Setting } from "./settings.js";
import {
  classFaults,
  type FileFault,
  frequencyFaults,
  itemFaults,
  monsterFaults,
  vaultFaults,
} from "./whole-file-checks.js";

export interface LoadedContent {
  /** Undefined if there is any error. */
  readonly data: GameData | undefined;
  /** The records that have no mistake, whatever is wrong elsewhere. For showing, never for playing. */
  readonly partial: GameData;
  readonly diagnostics: readonly Diagnostic[];
  readonly origins: Origins;
}

/** Reads a game, lays its mods and settings over it, and finds every mistake in one go. Never throws. */
export function loadContent(source: ContentSource): LoadedContent {
  const loader = new Loader(source);
  return loader.result(loader.readAll());
}

export class Loader {
  readonly catalog: Catalog = new Catalog();
  private readonly report: Report = this.catalog.report;
  private readonly settings: readonly Setting[];
  /** Undefined while they have mistakes, so that nothing else is judged by the wrong ones. */
  private rules: Rules | undefined;

  constructor(private readonly source: ContentSource) {
    this.settings = (source.sets ?? []).flatMap((setting) => readSetting(setting, this.report) ?? []);
  }

  result(partial: GameData): LoadedContent {
    const data = this.report.errorCount === 0 ? partial : undefined;
    return { data, partial, diagnostics: this.report.diagnostics, origins: this.catalog };
  }

  readAll(): GameData {
    warnOfMisnamedFiles(this.source.base, false, this.report);
    for (const mod of this.source.mods ?? []) warnOfMisnamedFiles(mod, true, this.report);
    const errorsBefore = this.report.errorCount;
    const [given] = this.read(rules, undefined, { name: "(default rules)", content: "[rules]" });
    this.rules = this.report.errorCount === errorsBefore ? given : undefined;
    const inForce = this.rules ?? defaultRules;
    return {
      monsters: this.read(monsters, monsterFaults),
      items: this.read(items, itemFaults),
      vaults: this.read(vaults, vaultFaults),
      classes: this.read(classesWithPack(this.rules?.packSlots ?? Number.POSITIVE_INFINITY), classFaults),
      traps: this.read(traps, frequencyFaults, { name: "(built-in traps)", content: builtInTraps(inForce) }),
      sounds: this.read(sounds),
      tiles: this.read(tiles),
      goals: this.read(goals),
      rules: inForce,
    };
  }

  private read<Value>(
    collection: Collection<Value>,
    faultsOf?: (values: readonly Value[], rules: Rules) => FileFault[],
    builtIn?: SourceFile,
  ): readonly Value[] {
    const { name, isRequired } = fileOf(collection.name);
    const errorsBefore = this.report.errorCount;
    const base = this.fileIn(this.source.base, name);
    if (!base && isRequired) {
      if (this.report.errorCount === errorsBefore) this.reportMissing(name);
      this.catalog.add(collection, []);
      return [];
    }
    const mods = (this.source.mods ?? []).flatMap((mod) => this.fileIn(mod, name) ?? []);
    const settings = this.settings
      .filter((each) => each.collection === collection.name)
      .map(({ layer }) => layer);
    // The rules always have their one record, even under a file that holds none.
    const lowest = collection.isSingle ? [builtIn, base] : [base ?? builtIn ?? { records: [] }];
    const layers: Source[] = [...lowest.filter((layer) => layer !== undefined), ...mods, ...settings];
    const values = this.catalog.add(collection, layers).read(collection);

    if (faultsOf && this.rules && this.report.errorCount === errorsBefore) {
      const changes = [...mods.map((mod) => mod.name), ...settings.map(({ records }) => records[0]!.file)];
      const file = changes.at(-1) ?? base?.name ?? name;
      for (const fault of faultsOf(values, this.rules)) this.reportFault(fault, collection.name, file);
    }
    return values;
  }

  private fileIn(folder: ContentFolder, file: string): SourceFile | undefined {
    const [spelling, other] = spellingsIn(folder, file);
    if (spelling === undefined) return undefined;
    const name = pathIn(folder, spelling);
    if (other !== undefined) {
      const hint = "letter case doesn't tell files apart, so keep one of them";
      this.report.error({ file: name }, "duplicate-file", `the folder also has ${other}`, { hint });
    }
    const content = folder.files[spelling];
    if (content !== undefined) return { name, content };
    this.report.error({ file: name }, "unreadable", `Couldn't read ${name}`, {
      hint: folder.unreadable?.[spelling],
    });
    return undefined;
  }

  private reportMissing(file: string): void {
    const { base } = this.source;
    const lookalike = lookalikeIn(base, file);
    const hasOthers = GAME_FILES.some(({ name }) => spellingsIn(base, name).length > 0);
    const asMod = `a folder with only some of a game's files can be used as a mod: --mod ${base.name}`;
    const notAGame = "a game's folder has monsters.txt, items.txt, vaults.txt and classes.txt";
    const hint = lookalike ? `should ${lookalike} be called ${file}?` : hasOthers ? asMod : notAGame;
    const path = pathIn(base, file);
    this.report.error({ file: path }, "unreadable", `Couldn't read ${path}`, { hint });
  }

  private reportFault(
    { code, message, hint, rule, missingId }: FileFault,
    collection: string,
    file: string,
  ): void {
    const removal = missingId === undefined ? undefined : this.catalog.removalOf(collection, missingId);
    const isRuleSet = rule !== undefined && this.catalog.textOf("rules", "", rule) !== undefined;
    const rulePlace = isRuleSet ? this.catalog.placeOf("rules", "", rule) : undefined;
    const because = rulePlace ? ` ('${rule}' is set by ${describePlace(rulePlace)})` : "";
    this.report.error(removal ?? { file }, code, message, { hint: hint && hint + because });
  }
}
