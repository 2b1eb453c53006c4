import { closestWord, type Report } from "@amulets/records";
import { GAME_FILES } from "../game-files.js";
import { MANIFEST_FILE } from "../mods/manifest.js";
import { type ContentFolder, pathIn, spellingsIn } from "./content-source.js";

/** A file that the folder has in place of `file`, such as `monster.txt`, `monsters.txt.txt` or `monsters.docx`. */
export function lookalikeIn(folder: ContentFolder, file: string): string | undefined {
  const stem = file.replace(".txt", "");
  return [...Object.keys(folder.files), ...(folder.otherFiles ?? [])].find((name) => {
    const lower = name.toLowerCase();
    const [ownStem = ""] = lower.split(".");
    if (GAME_FILES.some((each) => each.name === lower)) return false;
    if (ownStem === stem) return /^[^.]+(\.txt)?(\.(txt|text|rtf|docx?|odt|ini))?$/.test(lower);
    return lower.endsWith(".txt") && closestWord(ownStem, [stem]) !== undefined;
  });
}

/** An optional file under a wrong name would be passed over in silence, and so would the wrong folder for a mod. */
export function warnOfMisnamedFiles(folder: ContentFolder, isMod: boolean, report: Report): void {
  const absent = GAME_FILES.filter(({ name }) => spellingsIn(folder, name).length === 0);
  let isExplained = false;
  for (const { name, isRequired } of absent) {
    const lookalike = isRequired && !isMod ? undefined : lookalikeIn(folder, name);
    if (!lookalike) continue;
    const hint = `should it be plain text called ${name}?`;
    report.warn({ file: pathIn(folder, lookalike) }, "misnamed-file", "this file isn't read", { hint });
    isExplained = true;
  }
  const gathersOthers = folder.otherFiles?.some((name) => name.toLowerCase() === MANIFEST_FILE);
  const isEmpty = absent.length === GAME_FILES.length && !folder.assets?.length && !gathersOthers;
  if (isMod && isEmpty && !isExplained && folder.otherFiles) {
    const hint = `a mod has any of ${GAME_FILES.map(({ name }) => name).join(", ")}`;
    report.warn({ file: folder.name }, "empty-mod", "this mod has none of a game's files", { hint });
  }
}
