// Some code is only for games that have records of some sort. The game's page fetches such a part only for those.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type ESTree, normalizePath, type Plugin, parseSync } from "vite";

interface Part {
  /** Under packages/, without `.ts`. */
  readonly files: readonly string[];
  /** Those of their functions that any game calls, with what each gives in one that hasn't the records. */
  readonly idle: Readonly<Record<string, "undefined" | "false" | "[]">>;
}

const inFolder = (folder: string, names: string): string[] =>
  names.split(" ").map((name) => `${folder}/${name}`);

/** `src/game/prepared/parts.ts` says which games need each. */
const PARTS: Readonly<Record<string, Part>> = {
  ground: {
    files: [
      ...inFolder(
        "engine/src/terrain",
        "barriers changes contact cover elements gait layer patches storage tending tides verbs weather",
      ),
      ...inFolder("content/src/terrain", "explain nature"),
      "renderers/src/scene/ground-looks",
    ],
    idle: {
      barrierAt: "undefined",
      catchUpGround: "undefined",
      conducted: "[]",
      groundSnapshot: "undefined",
      placePatches: "undefined",
      touchGround: "undefined",
    },
  },
  powers: {
    files: ["engine/src/items/devices", "engine/src/monsters/abilities", "renderers/src/canvas/threats"],
    idle: { drawCountdown: "undefined", drawThreats: "undefined", useAbilities: "false" },
  },
  // The page's own saves are as it wrote them.
  shape: { files: ["engine/src/storage/shape"], idle: { checkShape: "undefined" } },
  plans: {
    files: inFolder(
      "engine/src/dungeon",
      "annexes grid-rooms grown-rooms lighting loops mazes special-rooms tables",
    ),
    idle: {
      chooseOrdinaryRooms: "[]",
      digLoops: "undefined",
      lightFloor: "undefined",
      makeSpecialRooms: "[]",
    },
  },
};

const ROOT: string = normalizePath(join(import.meta.dirname, "../../.."));
const RUNTIME: string = `${ROOT}/apps/web/src/game/prepared/parts.ts`;
const PART: string = "\0part:";
const STAND_IN: string = "\0stand-in:";

const pathOf = (file: string): string => `${ROOT}/packages/${file}.ts`;

/** Gives `import("part:NAME")`. Code outside a part imports stand-ins, which call it once it is there. */
export function optionalParts(): Plugin {
  const owners = new Map(
    Object.values(PARTS).flatMap((part) => part.files.map((file) => [pathOf(file), part])),
  );
  const paths = [...owners.keys()];
  return {
    name: "optional-parts",
    enforce: "pre",
    resolveId(id, importer = ""): string | undefined {
      if (id.startsWith("part:")) return `\0${id}`;
      if (!id.startsWith(".")) return undefined;
      const path = normalizePath(join(importer, "..", id)).replace(/\.js$/, ".ts");
      const isFromOutside = owners.has(path) && owners.get(path) !== owners.get(importer);
      return isFromOutside ? STAND_IN + paths.indexOf(path) : undefined;
    },
    load(id): string | undefined {
      if (id.startsWith(STAND_IN)) {
        const index = Number(id.slice(STAND_IN.length));
        return standInFor(paths[index]!, index, owners.get(paths[index]!)!);
      }
      if (!id.startsWith(PART)) return undefined;
      const indexes = PARTS[id.slice(PART.length)]!.files.map((file) => paths.indexOf(pathOf(file)));
      return `${indexes.map((index) => `import * as file${index} from ${JSON.stringify(paths[index])};`).join("\n")}
        export default { ${indexes.map((index) => `${index}: file${index}`).join(", ")} };`;
    },
  };
}

/** What is no function, or table of handlers, comes from the file itself, and using it brings that file along. */
function standInFor(path: string, index: number, { idle }: Part): string {
  const forward = (name: string, key?: string): string =>
    `/* @__PURE__ */ forward(${index}, ${JSON.stringify(key ? [name, key] : [name])}${name in idle ? `, () => ${idle[name]}` : ""})`;
  const { body } = parseSync(path, readFileSync(path, "utf8")).program;
  const exported = body.flatMap((each) => (each.type === "ExportNamedDeclaration" && each.declaration) || []);
  const lines = exported.flatMap((declaration) => {
    if (declaration.type === "FunctionDeclaration")
      return `export const ${declaration.id!.name} = ${forward(declaration.id!.name)};`;
    if (declaration.type !== "VariableDeclaration") return [];
    const { id, init } = declaration.declarations[0]!;
    if (id.type !== "Identifier" || !id.name.endsWith("Handlers") || init?.type !== "ObjectExpression")
      return [];
    const keys = init.properties.map(
      (each) => ((each as ESTree.ObjectProperty).key as ESTree.IdentifierName).name,
    );
    return `export const ${id.name} = { ${keys.map((key) => `${key}: ${forward(id.name, key)}`).join(", ")} };`;
  });
  return [
    `import { forward } from ${JSON.stringify(RUNTIME)};`,
    `export * from ${JSON.stringify(path)};`,
    ...lines,
  ].join("\n");
}
