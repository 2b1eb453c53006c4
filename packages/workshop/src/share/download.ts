import type { ComparePlan } from "@amulets/lab";
import type { Asset, Draft, Folder } from "../project/project.js";
import { writeZip } from "../zip/write-zip.js";

/** The options that give the command line this project, if its zip and any opened game's folder are at hand. */
export function optionsFor({ name, kind, base }: Draft, path: string = `${name}.zip`): string {
  if (kind === "game") return `--data ${path}`;
  return base ? `--data ${base.name} --mod ${path}` : `--mod ${path}`;
}

/** The command that makes the same comparison of the download. */
export function commandFor(
  project: Draft,
  base: Folder,
  { seeds, classes = [], player }: ComparePlan,
): string {
  const against = project.kind === "game" ? [`--base ${base.name}`] : [];
  const playedBy = player === undefined || player === "classic" ? [] : [`--player ${player}`];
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

/** The project as a zip, with its files at the top. `fetchAsset` gives the bytes of one of the site's assets. */
export async function packProject(
  project: Draft,
  fetchAsset: (address: string) => Promise<Uint8Array>,
): Promise<Uint8Array<ArrayBuffer>> {
  const bytesOf = async ([path, asset]: [string, Asset]): Promise<[string, Uint8Array]> => [
    path,
    typeof asset === "string" ? await fetchAsset(asset) : asset,
  ];
  const assets = await Promise.all(Object.entries(project.assets).map(bytesOf));
  return writeZip({ ...project.files, ...Object.fromEntries(assets), "README.md": readmeOf(project) });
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
