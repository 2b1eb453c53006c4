import type { Diagnostic } from "@amulets/content";
import type { Files } from "@amulets/plumbing/serve";
import { type IconSet, shardOf } from "@amulets/renderers/icons";
import { ICONS_PATH } from "../shared/bundle.js";
import { planOffline } from "./offline-plan.js";
import { type ContentChoice, packContent } from "./pack-content.js";

export interface Site {
  readonly files: Files;
  readonly diagnostics: readonly Diagnostic[];
}

/** The prebuilt pages with a game added: every file of a static site. */
export function assembleSite(shell: Files, choice: ContentChoice): Site {
  const content = packContent(choice);
  const files: Files = new Map([...shell, ...content.files]);
  const read = (path: string): string => String(shell.get(path));
  const write = (path: string, text: string): void => void files.set(path, Buffer.from(text));

  write(ICONS_PATH, JSON.stringify(pickIcons(content.iconNames, shell)));
  const { title } = choice;
  const manifest = { ...JSON.parse(read("manifest.webmanifest")), name: title, short_name: title };
  write("manifest.webmanifest", JSON.stringify(manifest));
  const escaped = title.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  write(
    "index.html",
    read("index.html").replace(/<title>.*<\/title>/, () => `<title>${escaped}</title>`),
  );

  const plan = planOffline(files);
  write("service-worker.js", `const OFFLINE_PLAN = ${JSON.stringify(plan)};\n${read("service-worker.js")}`);
  return { files, diagnostics: content.diagnostics };
}

function pickIcons(names: ReadonlySet<string>, shell: Files): IconSet {
  const shards = [...new Set([...names].map(shardOf))];
  const icons = shards.flatMap((shard) =>
    Object.entries<string>(JSON.parse(String(shell.get(`icons/${shard}.json`)))),
  );
  return Object.fromEntries(icons.filter(([name]) => names.has(name)));
}
