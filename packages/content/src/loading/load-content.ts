import {
  Catalog,
  type Collection,
  type Diagnostic,
  describePlace,
  type ReadMemory,
  Report,
} from "@amulets/records";
import { abilities } from "../behavior/abilities.js";
import { BEHAVIOR_LISTS, behaviorOf, type OwnBehavior, ownBehavior } from "../behavior/behavior.js";
import { builtInEffects } from "../behavior/built-in-effects.js";
import { builtInStatuses } from "../behavior/built-in-statuses.js";
import { combat } from "../behavior/combat.js";
import { effects } from "../behavior/effects.js";
import { levels } from "../behavior/levels.js";
import { statuses } from "../behavior/statuses.js";
import { checkFloors } from "../floors/checks.js";
import { plans } from "../floors/plans.js";
import { needsVaults } from "../floors/quest.js";
import type { GameData } from "../game-data.js";
import { fileOf } from "../game-files.js";
import { game } from "../identity/game.js";
import { builtInFamilies } from "../items/built-in-families.js";
import { families } from "../items/families.js";
import { classesWithPack } from "../kinds/classes.js";
import { goals } from "../kinds/goals.js";
import { items } from "../kinds/items.js";
import { monsters } from "../kinds/monsters.js";
import { sounds } from "../kinds/sounds.js";
import { tiles } from "../kinds/tiles.js";
import { builtInTraps, traps } from "../kinds/traps.js";
import { vaults } from "../kinds/vaults.js";
import { mechanics, usualMechanics } from "../rules/mechanics.js";
import { defaultRules, type Rules, rules } from "../rules/rules.js";
import { checkTerrain } from "../terrain/checks.js";
import { terrains } from "../terrain/terrain.js";
import { BUILT_IN_EFFECTS, BUILT_IN_STATUSES, checkBehavior, checkHeroesCanAct } from "./behavior-checks.js";
import type { ContentSource } from "./content-source.js";
import { FileLayers } from "./file-layers.js";
import { checkFamilies, checkGearLetsHeroAct, checkLevels } from "./item-checks.js";
import { warnOfMisnamedFiles } from "./misnamed-files.js";
import type { Origins } from "./origins.js";
import {
  classFaults,
  type FileFault,
  frequencyFaults,
  itemFaults,
  monsterFaults,
  vaultFaults,
} from "./whole-file-checks.js";

/** A game's data, and all that is wrong with its files. */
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
  readonly catalog: Catalog;
  private readonly report: Report = new Report();
  private readonly files: FileLayers;
  /** Undefined while they have mistakes, so that nothing else is judged by the wrong ones. */
  private rules: Rules | undefined;

  constructor(
    private readonly source: ContentSource,
    memory?: ReadMemory,
  ) {
    this.catalog = new Catalog(this.report, memory);
    this.files = new FileLayers(source, this.catalog);
  }

  result(partial: GameData): LoadedContent {
    const data = this.report.errorCount === 0 ? partial : undefined;
    return { data, partial, diagnostics: this.report.diagnostics, origins: this.catalog };
  }

  readAll(): GameData {
    warnOfMisnamedFiles(this.source.base, false, this.report);
    for (const mod of this.source.mods ?? []) warnOfMisnamedFiles(mod, true, this.report);
    const errorsBefore = this.report.errorCount;
    this.files.add(rules, { name: "(default rules)", content: "[rules]" });
    const [given] = this.catalog.read(rules);
    this.rules = this.report.errorCount === errorsBefore ? given : undefined;
    const inForce = this.rules ?? defaultRules;

    // They all name one another, so each is added before any is read.
    this.files.add(effects, { name: BUILT_IN_EFFECTS, content: builtInEffects(inForce) });
    this.files.add(statuses, { name: BUILT_IN_STATUSES, content: builtInStatuses(inForce) });
    this.files.add(families, { name: "(built-in families)", content: builtInFamilies() });
    const classes = classesWithPack(this.rules?.packSlots ?? Number.POSITIVE_INFINITY);
    for (const each of [
      abilities,
      levels,
      terrains,
      plans,
      game,
      sounds,
      monsters,
      items,
      vaults,
      classes,
      tiles,
      goals,
    ])
      this.files.add(each);
    this.files.add(traps, { name: "(built-in traps)", content: builtInTraps(inForce) });

    const errorsBeforeMonsters = this.report.errorCount;
    const monsterKinds = this.read(monsters);
    const own = this.readBehavior(inForce);
    const behavior = behaviorOf({ ...own, rules: inForce, monsters: monsterKinds });
    if (own.effects || own.stats) checkBehavior(behavior, this.catalog);
    if (this.rules && this.report.errorCount === errorsBeforeMonsters)
      this.reportFaults(monsterFaults(monsterKinds, this.rules, behavior), monsters);

    const data: GameData = {
      monsters: monsterKinds,
      items: this.read(items, (kinds, given) => itemFaults(kinds, given, behavior)),
      vaults: this.read(
        vaults,
        (kinds, given) => vaultFaults(kinds, given, behavior),
        needsVaults(inForce, own.game),
      ),
      classes: this.read(classes, classFaults),
      traps: this.read(traps, frequencyFaults),
      sounds: this.read(sounds),
      tiles: this.read(tiles),
      goals: this.read(goals),
      rules: inForce,
      ...own,
    };
    checkHeroesCanAct(data.classes, behavior, this.catalog);
    for (const check of [checkFamilies, checkGearLetsHeroAct, checkLevels, checkTerrain, checkFloors])
      check(data, this.catalog);
    return data;
  }

  private readBehavior(inForce: Rules): OwnBehavior {
    // With nothing laid over any of them, the built-ins needn't be read again.
    const hasOwn = Object.values<Collection>(BEHAVIOR_LISTS).some(
      (each) => this.files.of(each).names.length > 0,
    );
    const lists = hasOwn ? ownBehavior(inForce, (collection) => this.read(collection)) : {};
    const [formulas] = this.catalog.read(combat);
    const [customs] = this.catalog.read(mechanics);
    const [identity] = this.read(game);
    return {
      ...lists,
      ...(formulas && Object.values(formulas).some((value) => value !== undefined) && { combat: formulas }),
      ...(customs && JSON.stringify(customs) !== JSON.stringify(usualMechanics) && { mechanics: customs }),
      ...(identity && this.files.of(game).names.length > 0 && { game: identity }),
    };
  }

  /** The mistakes of the file as a whole are looked for only if it has no other. */
  private read<Value>(
    collection: Collection<Value>,
    faultsOf?: (values: readonly Value[], rules: Rules) => FileFault[],
    isNeeded: boolean = fileOf(collection.name).isRequired,
  ): readonly Value[] {
    const errorsBefore = this.report.errorCount;
    const { isAbsent, isUnreadable } = this.files.of(collection);
    if (isAbsent && isNeeded) this.files.reportMissing(fileOf(collection.name).name);
    const values = isAbsent && isNeeded ? [] : this.catalog.read(collection);
    if (faultsOf && this.rules && !isUnreadable && this.report.errorCount === errorsBefore)
      this.reportFaults(faultsOf(values, this.rules), collection);
    return values;
  }

  private reportFaults(faults: readonly FileFault[], collection: Collection): void {
    const file = this.files.of(collection).names.at(-1) ?? fileOf(collection.name).name;
    for (const fault of faults) this.reportFault(fault, collection.name, file);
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
