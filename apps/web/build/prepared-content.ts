// Nearly all of @amulets/content declares keys, to read and check text. A page that is handed its game needs none of that.
import { join } from "node:path";
import { type ESTree, normalizePath, type Plugin, parseSync, runnerImport } from "vite";

const ROOT: string = normalizePath(join(import.meta.dirname, "../../.."));
const CONTENT: string = `${ROOT}/packages/content/src/`;
const RECORDS: string = `${ROOT}/packages/records/src/`;
const STAND_INS: string = `${ROOT}/apps/web/src/game/prepared/content.ts`;
const SWAPPED: string = "\0prepared-content";
/** If one of these is in a script, something has brought the declarations along. */
const READERS: readonly string[] = ["schema/catalog.ts", "fields/field.ts"];

type Edit = readonly [start: number, end: number, text: string];

/** Gives a page the stand-ins in `src/game/prepared/`, and lets the bundler drop every declaration. */
export function preparedContent(): Plugin {
  return {
    name: "prepared-content",
    enforce: "pre",
    async config(): Promise<{ define: Record<string, string> }> {
      const { module } = await runnerImport<typeof import("@amulets/site/prepare")>(
        `${ROOT}/packages/site/src/prepare.ts`,
      );
      return { define: { USUAL_CONTENT: JSON.stringify(module.usual()) } };
    },
    resolveId: (id) => (id === "@amulets/content" ? SWAPPED : undefined),
    load(id): string | undefined {
      // The page parses only formulas that have passed their check, so it has no slips to guess at.
      if (id === `${RECORDS}diagnostics/suggest.ts`) return "export const closestWord = () => undefined;";
      if (id !== SWAPPED) return undefined;
      return `export * from ${JSON.stringify(`${CONTENT}index.ts`)};
        export { behaviorOf, defaultRules, rulesHash } from ${JSON.stringify(STAND_INS)};`;
    },
    async transform(source, id): Promise<string | undefined> {
      if (!id.startsWith(CONTENT) && !id.startsWith(RECORDS)) return undefined;
      const code = await withKeysListed(source, id);
      const edits = parseSync(id, code).program.body.flatMap(constantsIn).flatMap(editsOf);
      return edits.reduceRight(
        (text, [start, end, put]) => text.slice(0, start) + put + text.slice(end),
        code,
      );
    },
    renderChunk(_code, { modules }): null {
      const kept = READERS.filter((file) => modules[RECORDS + file]?.renderedLength);
      if (kept.length > 0)
        this.warn(`The game's page uses a declaration of @amulets/content, which needs ${kept.join(", ")}.`);
      return null;
    },
  };
}

/** Puts the names themselves for `Object.keys(someFields)`, where those are imported. */
async function withKeysListed(code: string, id: string): Promise<string> {
  const [call, name] = /Object\.keys\((\w+Fields)\)/.exec(code) ?? [];
  const from = name && new RegExp(`\\b${name}\\b[^;]*from "(\\..+)\\.js"`).exec(code)?.[1];
  if (!call || !from) return code;
  const { module } = await runnerImport<Record<string, object>>(join(id, "..", `${from}.ts`));
  return withKeysListed(code.replace(call, JSON.stringify(Object.keys(module[name]!))), id);
}

function constantsIn(statement: ESTree.Statement | ESTree.Directive): ESTree.Expression[] {
  const declaration = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
  if (declaration?.type !== "VariableDeclaration") return [];
  return declaration.declarations.flatMap(({ init }) => init ?? []);
}

/** Of `verb(name, help, keys, explain)` play needs the name and the explanation. Any constant may go if unused. */
function editsOf(value: ESTree.Expression): Edit[] {
  if (value.type === "CallExpression" && value.callee.type === "Identifier" && value.callee.name === "verb") {
    const [name, , , explain] = value.arguments;
    return [
      [value.start, name!.start, "{ name: "],
      [name!.end, explain!.start, ", explain: "],
      [explain!.end, value.end, " }"],
    ];
  }
  if (value.type === "Literal" || value.type === "ArrowFunctionExpression") return [];
  return [
    [value.start, value.start, "/* @__PURE__ */ (() => ("],
    [value.end, value.end, "))()"],
  ];
}
