import { type Files, readTree } from "@amulets/plumbing/serve";
import { type IconSet, shardOf } from "@amulets/renderers/icons";
import type { Page } from "../bundle.js";

export const GAME_PAGE: string = "index.html";
const LICENSES: string = "licenses/scripts.txt";
/** Those of the game's page alone. */
const GAME_LICENSES: string = "licenses/game-scripts.txt";
/** The bundler names each file for its contents. */
const BUILT_NAME: RegExp = /(?<![\w.-])[\w.-]+-[\w-]{8}\.\w+/g;

/** The pages as they were built, with no content, and every icon there is. */
export class Shell {
  /** All but the game's, each named by its own title (up to a " · ") and description. */
  readonly pages: readonly Page[];
  /** The script that reads content for the game's page. */
  readonly loader: string;
  private readonly shards: Map<string, IconSet> = new Map();
  private readonly mentions: Map<string, readonly string[]> = new Map();

  constructor(private readonly files: Files) {
    // A build that is restored from a cache lies over the files of an earlier one.
    this.loader = [...this.reachedFrom([GAME_PAGE])].find((path) => path.startsWith("assets/loader-"))!;
    this.pages = [...files.keys()]
      .sort()
      .filter((path) => path.endsWith(".html") && path !== GAME_PAGE)
      .map((href) => pageOf(href, String(files.get(href))));
  }

  static read(folder: string): Shell {
    return new Shell(readTree(folder));
  }

  get iconNames(): ReadonlySet<string> {
    return new Set(JSON.parse(String(this.files.get("icons/names.json"))));
  }

  /** Those of the icons that exist. */
  icons(names: readonly string[]): IconSet {
    return Object.fromEntries(
      names.flatMap((name) => {
        const shard = this.shard(shardOf(name));
        return Object.hasOwn(shard, name) ? [[name, shard[name]!]] : [];
      }),
    );
  }

  /** What the game's page and these others need, and no more. */
  filesFor(pages: readonly Page[], { hasLoader }: { readonly hasLoader: boolean }): Files {
    const starts = [GAME_PAGE, ...pages.map(({ href }) => href)];
    const wanted = this.reachedFrom(starts, hasLoader ? undefined : this.loader);
    const picksIcons = pages.some(({ isForEachGame }) => isForEachGame);
    const isWanted = (path: string): boolean => {
      if (path.startsWith("assets/") || path.endsWith(".html")) return wanted.has(path);
      return path.startsWith("icons/") ? picksIcons : path !== GAME_LICENSES;
    };
    const files: Files = new Map([...this.files].filter(([path]) => isWanted(path)));
    if (pages.length === 0) files.set(LICENSES, this.files.get(GAME_LICENSES)!);
    return files;
  }

  private reachedFrom(starts: readonly string[], leftOut?: string): Set<string> {
    const reached = new Set(starts);
    for (const path of reached) {
      for (const other of this.mentionedIn(path)) if (other !== leftOut) reached.add(other);
    }
    return reached;
  }

  private mentionedIn(path: string): readonly string[] {
    if (!this.mentions.has(path)) {
      const text = /\.(html|js|css)$/.test(path) ? String(this.files.get(path)) : "";
      const named = [...new Set(text.match(BUILT_NAME))].map((name) => `assets/${name}`);
      this.mentions.set(
        path,
        named.filter((each) => this.files.has(each)),
      );
    }
    return this.mentions.get(path)!;
  }

  private shard(name: string): IconSet {
    if (!this.shards.has(name))
      this.shards.set(name, JSON.parse(String(this.files.get(`icons/${name}.json`))));
    return this.shards.get(name)!;
  }
}

function pageOf(href: string, html: string): Page {
  return {
    href,
    title: /<title>([^<·]*)/.exec(html)?.[1]?.trim() ?? href,
    description: /name="description"\s+content="([^"]*)"/.exec(html)?.[1] ?? "",
    isForEachGame: html.includes('<meta name="games"'),
  };
}
