// A declaration as its user sees it. It is cut from the source, since a .d.ts has lost the defaults of parameters.
import ts from "typescript";
import { isPublic } from "./type-facts.js";

export interface Outline {
  readonly text: string;
  /** The names of the types that the text mentions. */
  readonly mentions: readonly ts.Node[];
}

export function isInternal(node: ts.Node): boolean {
  return ts.getJSDocTags(node).some(({ tagName }) => tagName.text === "internal");
}

export function outlineOf(declaration: ts.Declaration, checker: ts.TypeChecker): Outline {
  const source = declaration.getSourceFile().text;
  const mentions: ts.Node[] = [];
  let text = ts.isVariableDeclaration(declaration) ? "const " : "";
  let from = declaration.getStart();
  const replace = (start: number, end: number, replacement: string): void => {
    text += source.slice(from, start) + replacement;
    from = end;
  };

  const visit = (node: ts.Node): void => {
    const words = wordsOf(node, checker);
    if (isHiddenMember(node)) replace(node.pos, node.end, "");
    else if (ts.isBlock(node)) replace(node.pos, node.end, ";");
    else if (isValueOfTypedName(node)) replace(node.parent.type!.end, node.end, "");
    else if (ts.isModifier(node) && ts.isParameter(node.parent) && !isPublic(node.parent))
      replace(node.getStart(), node.end + 1, "");
    else if (words) replace(node.getStart(), node.end, words);
    else {
      if (ts.isTypeReferenceNode(node) && !ts.isConstTypeReference(node)) mentions.push(node.typeName);
      if (ts.isExpressionWithTypeArguments(node)) mentions.push(node.expression);
      ts.forEachChild(node, visit);
    }
  };
  visit(declaration);
  replace(declaration.end, declaration.end, ts.isVariableDeclaration(declaration) ? ";" : "");
  return { text: text.replace(/^export /, "").replaceAll(/\n\n+/g, "\n"), mentions };
}

function isHiddenMember(node: ts.Node): boolean {
  if (ts.isClassStaticBlockDeclaration(node)) return true;
  if (!ts.isClassElement(node) && !ts.isTypeElement(node)) return false;
  return (
    !isPublic(node) || isInternal(node) || (node.name !== undefined && ts.isPrivateIdentifier(node.name))
  );
}

/** A number is worth showing. Of any other value, the type says enough. */
function isValueOfTypedName(node: ts.Node): node is ts.Node & { parent: ts.VariableDeclaration } {
  const { parent } = node;
  const isNamed = ts.isVariableDeclaration(parent) || ts.isPropertyDeclaration(parent);
  if (!isNamed || parent.initializer !== node || !parent.type) return false;
  return ts.isPropertyDeclaration(parent) || !/^[\d_ *-]+$/.test(node.getText());
}

/** `"a" | "b"` for a `keyof typeof TABLE` or a `(typeof LIST)[number]`, whose table the reader can't see. */
function wordsOf(node: ts.Node, checker: ts.TypeChecker): string | undefined {
  const isLookup = ts.isTypeOperatorNode(node) || ts.isIndexedAccessTypeNode(node);
  if (!isLookup || !node.getText().includes("typeof ")) return undefined;
  const type = checker.getTypeFromTypeNode(node);
  if (!type.isUnion() || !type.types.every((each) => each.isStringLiteral())) return undefined;
  // The compiler's order depends on which files it read first.
  return type.types
    .map(({ value }) => `"${value}"`)
    .sort()
    .join(" | ");
}
