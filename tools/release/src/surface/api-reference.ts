// The pages of docs/api. TypeDoc's Markdown gives a table to every signature and union member: several times the length.
import { relative } from "node:path";
import { repoRoot } from "@amulets/testing";
import ts from "typescript";
import { entriesOf, type Published } from "../workspace.js";
import type { Modules } from "./declarations.js";
import { isInternal, outlineOf } from "./outline.js";
import { isForeign } from "./type-facts.js";

/** What a caller fills in, so that it needs to know what leaving a member out means. */
const OPTIONS: RegExp = /(Options|Plan|Setup)$/;

export class ApiReference {
  /** Markdown, by file name. */
  readonly pages: Map<string, string> = new Map();
  /** What a reader would miss, each with its place and its remedy. */
  readonly gaps: string[] = [];
  private readonly exported: ReadonlySet<ts.Symbol>;

  constructor(
    private readonly modules: Modules,
    packages: readonly Published[],
  ) {
    const sources = packages.flatMap(entriesOf).map(([, source]) => source);
    this.exported = new Set(sources.flatMap((source) => [...modules.declaredIn(source).values()]));
    const rows = packages.map((published) => {
      const file = `${published.name.split("/")[1]}.md`;
      this.pages.set(file, this.pageOf(published));
      return `| [\`${published.name}\`](${file}) | ${published.description} |`;
    });
    this.pages.set("README.md", `${INTRODUCTION}\n\n| Package | Is |\n|---|---|\n${rows.join("\n")}\n`);
  }

  private pageOf(published: Published): string {
    const shown = new Set<ts.Symbol>();
    const sections = entriesOf(published).flatMap(([specifier, source]) => {
      const exports = [...this.modules.declaredIn(source)]
        .filter(([, symbol]) => !isMarked(symbol))
        .sort(([a, first], [b, second]) => rankOf(first) - rankOf(second) || a.localeCompare(b, "en"));
      if (exports.length === 0) return [];
      const index = exports.filter(([, symbol]) => rankOf(symbol) === 0).map(([name]) => `\`${name}\``);
      const entries = exports.map(([name, symbol]) => this.entryOf(name, symbol, shown));
      return [`## ${specifier}`, ...(index.length > 3 ? [index.join(", ")] : []), ...entries];
    });
    const head = [`# ${published.name}`, `${published.description} [About this reference](README.md).`];
    return `${[...head, ...sections].join("\n\n")}\n`;
  }

  private entryOf(name: string, symbol: ts.Symbol, shown: Set<ts.Symbol>): string {
    const comment = this.commentOf(symbol);
    if (comment === "") this.note(symbol, "needs a doc comment, or the mark /** @internal */");
    // Outside code, Markdown would take a < for a tag.
    const prose = comment.replaceAll(/(`[^`]*`)|</g, (_, code) => code ?? "&lt;");
    const head = `### ${name}\n\n${prose}`;
    if (isGameRecord(symbol)) return `${head} Its properties are [its keys](../reference.md), in camelCase.`;
    return `${head}\n\n\`\`\`ts fragment\n${this.codeOf(symbol, shown).join("\n")}\n\`\`\``;
  }

  /** Its declaration, and then those of the types that it needs, which no entry exports and the page lacks. */
  private codeOf(symbol: ts.Symbol, shown: Set<ts.Symbol>): string[] {
    const { checker } = this.modules;
    const outlines = symbol
      .declarations!.filter((each) => !isImplementation(each, symbol))
      .map((each) => outlineOf(each, checker));
    if (OPTIONS.test(symbol.name)) this.noteDefaults(symbol);
    const code = outlines.map(({ text }) => text);
    for (const mention of outlines.flatMap(({ mentions }) => mentions)) {
      const needed = this.modules.resolve(checker.getSymbolAtLocation(mention)!);
      if (isForeign(needed) || needed.flags & ts.SymbolFlags.TypeParameter || shown.has(needed)) continue;
      if (this.exported.has(needed)) {
        if (isMarked(needed)) this.note(needed, `is marked @internal, but ${symbol.name} mentions it`);
      } else if (!isMarked(needed)) {
        shown.add(needed);
        const comment = this.commentOf(needed).replaceAll(/^/gm, "// ");
        code.push("", ...(comment === "// " ? [] : [comment]), ...this.codeOf(needed, shown));
      }
    }
    return code;
  }

  private noteDefaults(options: ts.Symbol): void {
    for (const member of this.modules.checker.getDeclaredTypeOfSymbol(options).getProperties()) {
      const isWritten = member.declarations?.some(ts.isPropertySignature) && !isForeign(member);
      if (
        isWritten &&
        member.flags & ts.SymbolFlags.Optional &&
        !isMarked(member) &&
        this.commentOf(member) === ""
      )
        this.note(
          member,
          `is an option of ${options.name}: a doc comment should say what leaving it out means`,
        );
    }
  }

  private commentOf(symbol: ts.Symbol): string {
    return ts.displayPartsToString(symbol.getDocumentationComment(this.modules.checker));
  }

  private note(symbol: ts.Symbol, remedy: string): void {
    const gap = `${relative(repoRoot, symbol.declarations![0]!.getSourceFile().fileName)}: ${symbol.name} ${remedy}`;
    if (!this.gaps.includes(gap)) this.gaps.push(gap);
  }
}

function isMarked(symbol: ts.Symbol): boolean {
  return symbol.declarations!.some(isInternal);
}

/** Its declaration says only `Infer<typeof record>`. */
function isGameRecord(symbol: ts.Symbol): boolean {
  return symbol.declarations!.some(
    (each) => ts.isTypeAliasDeclaration(each) && each.type.getText().startsWith("Infer<typeof "),
  );
}

/** Functions, classes and constants come before the types that they take and give. */
function rankOf(symbol: ts.Symbol): number {
  return symbol.flags & ts.SymbolFlags.Value ? 0 : 1;
}

/** The signature under a function's overloads, which no caller sees. */
function isImplementation(declaration: ts.Declaration, symbol: ts.Symbol): boolean {
  return (
    ts.isFunctionDeclaration(declaration) && declaration.body !== undefined && symbol.declarations!.length > 1
  );
}

const INTRODUCTION: string = `# API reference

Every export that is meant for your programs, from its declaration in the source. Each package's README has examples
to start from. \`npm run exports\` writes these pages, so don't edit them.

- An entry gives its functions, classes and constants, and then its types.
- A type with no heading of its own isn't exported. It is shown under the first export that needs it.
- A flag that is left out is false, and a list is empty, unless its comment says otherwise.
- An export that isn't here is marked \`@internal\`, as your editor will show. Our packages and apps use these among
  themselves. [They keep working](../releasing.md#two-promises), with their types, but aren't explained.`;
