import type { Catalog, Collection, Report, Source, SourceFile } from "@amulets/records";
import { fileOf, GAME_FILES } from "../game-files.js";
import { traps } from "../kinds/traps.js";
import { vaults } from "../kinds/vaults.js";
import { type ContentFolder, type ContentSource, pathIn, spellingsIn } from "./content-source.js";
import { lookalikeIn } from "./misnamed-files.js";
import { readSetting, type Setting } from "./settings.js";

/** What the folders and the settings have of one file. */
interface AddedFiles {
  /** Of its layers that aren't built in. */
  readonly names: readonly string[];
  /** The game's own folder lacks it. */
  readonly isAbsent: boolean;
  readonly isUnreadable: boolean;
}

/** Finds each of a game's files in its folder, its mods and its settings, and lays them in the catalog. */
export class FileLayers {
  private readonly report: Report;
  private readonly settings: readonly Setting[];
  private readonly added: Map<string, AddedFiles> = new Map();

  constructor(
    private readonly source: ContentSource,
    private readonly catalog: Catalog,
  ) {
    this.report = catalog.report;
    this.settings = (source.sets ?? []).flatMap((setting) => readSetting(setting, this.report) ?? []);
  }

  of({ name }: Collection): AddedFiles {
    return this.added.get(fileOf(name).name)!;
  }

  /** Gives the catalog the layers of a collection's file. */
  add(collection: Collection, builtIn?: SourceFile): void {
    const { name, isRequired, collections } = fileOf(collection.name);
    const errorsBefore = this.report.errorCount;
    const base = this.fileIn(this.source.base, name);
    const isAbsent = !base && this.report.errorCount === errorsBefore;
    const mods = (this.source.mods ?? []).flatMap((mod) => this.fileIn(mod, name) ?? []);
    const settings = this.settings
      .filter((each) => fileOf(each.collection).name === name)
      .map(({ layer }) => layer);
    // A game's own traps take the place of the built-in ones. Other files are laid over theirs.
    const lowest = collection === traps || !builtIn ? [base ?? builtIn ?? { records: [] }] : [builtIn, base];
    const layers: Source[] = [...lowest.filter((layer) => layer !== undefined), ...mods, ...settings];
    // Changes to a file that is missing would only bury that mistake.
    const isLost = !base && isRequired && !(isAbsent && collection === vaults);
    this.catalog.addTogether([collection, ...collections.slice(1)], isLost ? [] : layers);
    const files = [...(base ? [base] : []), ...mods].map((each) => each.name);
    const names = [...files, ...settings.map(({ records }) => records[0]!.file)];
    this.added.set(name, { names, isAbsent, isUnreadable: this.report.errorCount > errorsBefore });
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

  reportMissing(file: string): void {
    const { base } = this.source;
    const lookalike = lookalikeIn(base, file);
    const hasOthers = GAME_FILES.some(({ name }) => spellingsIn(base, name).length > 0);
    const asMod = `a folder with only some of a game's files can be used as a mod: --mod ${base.name}`;
    const notAGame = "a game's folder has monsters.txt, items.txt, vaults.txt and classes.txt";
    const hint = lookalike ? `should ${lookalike} be called ${file}?` : hasOthers ? asMod : notAGame;
    const path = pathIn(base, file);
    this.report.error({ file: path }, "unreadable", `Couldn't read ${path}`, { hint });
  }
}
