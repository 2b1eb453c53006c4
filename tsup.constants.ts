import type { Options } from "tsup";
import ts from "typescript";

type Plugin = NonNullable<Options["plugins"]>[number];

/**
 * A bundle declares everything with `var` or `function`, and at the top of a module V8 takes those for variables
 * that may change: it loads and checks each one at every use. Inside a function it sees that they never do, and
 * compiles them in. So the body of each chunk whose code matches `isHot` is put inside one.
 */
export function compileInConstants(isHot: RegExp): Plugin {
  return {
    name: "compile-in-constants",
    renderChunk: (code: string) => (isHot.test(code) ? { code: enclosed(code) } : undefined),
  };
}

function enclosed(code: string): string {
  const chunk = ts.createSourceFile("chunk.js", code, ts.ScriptTarget.Latest);
  const textOf = (nodes: readonly ts.Node[]): string => nodes.map((node) => node.getFullText(chunk)).join("");
  const imports = chunk.statements.filter(ts.isImportDeclaration);
  const exports = chunk.statements.filter(ts.isExportDeclaration);
  const body = chunk.statements.filter(
    (each) => !ts.isImportDeclaration(each) && !ts.isExportDeclaration(each),
  );
  const names = exports
    .flatMap(({ exportClause }) =>
      exportClause && ts.isNamedExports(exportClause) ? exportClause.elements : [],
    )
    .map(({ propertyName, name }) => (propertyName ?? name).text);
  // What is exported is copied out once, so it must not change afterwards.
  if (names.length === 0 || assignsTo(new Set(names), chunk)) return code;
  return `${textOf(imports)}\nconst { ${names} } = (() => {${textOf(body)}\nreturn { ${names} };\n})();${textOf(exports)}\n`;
}

function assignsTo(names: ReadonlySet<string>, node: ts.Node): boolean {
  const target = targetOf(node);
  if (target !== undefined && ts.isIdentifier(target) && names.has(target.text)) return true;
  return ts.forEachChild(node, (child) => assignsTo(names, child)) ?? false;
}

function targetOf(node: ts.Node): ts.Node | undefined {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    return kind >= FirstAssignment && kind <= LastAssignment ? node.left : undefined;
  }
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return undefined;
  return node.operator === PlusPlusToken || node.operator === MinusMinusToken ? node.operand : undefined;
}
