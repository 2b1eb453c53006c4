import { writeZip } from "@amulets/content/zip";
import type { ComparePlan } from "@amulets/lab";
import { type Asset, BASE_FOLDER, type Draft, type Folder } from "../project/project.js";

/** @internal The options that give the command line this project, from its download. */
export function optionsFor({ name, kind, base }: Draft, path: string = `${name}.zip`): string {
  if (kind === "game") return `--data ${path}`;
  return base ? `--data ${path}/${folderFor(base)} --mod ${path}` : `--mod ${path}`;
}

/** The command that makes the same comparison of the download. */
export function commandFor(
  project: Draft,
  base: Folder,
  { seeds, classes = [], player, candidate }: ComparePlan,
): string {
  const against = project.kind === "game" ? [`--base ${project.name}.zip/${folderFor(base)}`] : [];
  const playedBy =
    player === undefined || player === (candidate.game?.player ?? "classic") ? [] : [`--player ${player}`];
  return [
    "amulets compare",
    seeds.count,
    seeds.first,
    ...classes,
    optionsFor(project),
    ...against,
    ...playedBy,
  ].join(" ");
}

/**
 * The project as a zip, with its files at the top and its `base` in a hidden folder. `fetchAsset` gives the bytes
 * of one of the site's assets.
 */
export async function packProject(
  project: Draft,
  fetchAsset: (address: string) => Promise<Uint8Array>,
): Promise<Uint8Array<ArrayBuffer>> {
  const bytesOf = async ([path, asset]: [string, Asset]): Promise<[string, Uint8Array]> => [
    path,
    typeof asset === "string" ? await fetchAsset(asset) : asset,
  ];
  const entriesOf = async (
    { files, assets }: Folder,
    folder: string,
  ): Promise<[string, string | Uint8Array][]> =>
    [...Object.entries(files), ...(await Promise.all(Object.entries(assets).map(bytesOf)))].map(
      ([path, content]) => [folder + path, content],
    );
  const { kind, base } = project;
  const entries = await entriesOf(project, "");
  // A whole game's base is only measured, so it needs no pictures.
  if (base)
    entries.push(
      ...(await entriesOf(kind === "game" ? { ...base, assets: {} } : base, `${folderFor(base)}/`)),
    );
  return writeZip({ ...Object.fromEntries(entries), "README.md": readmeOf(project) });
}

function folderFor(base: Folder): string {
  return `${BASE_FOLDER}/${base.name}`;
}

function readmeOf(project: Draft): string {
  const options = optionsFor(project, project.name);
  return `# ${project.name}

A ${project.kind} for Amulets. Open this folder or its zip in the workshop, or use the command line:

    amulets check ${options}
    amulets play ${options}
    amulets ${project.kind === "mod" ? "compare" : "bot"} ${options}
`;
}
