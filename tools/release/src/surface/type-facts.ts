// Questions about one type, for which the compiler has no single call.
import ts from "typescript";

const KINDS: Readonly<Record<string, ts.TypeFlags>> = {
  string: ts.TypeFlags.StringLike,
  number: ts.TypeFlags.NumberLike,
  bigint: ts.TypeFlags.BigIntLike,
  boolean: ts.TypeFlags.BooleanLike,
  symbol: ts.TypeFlags.ESSymbolLike,
  undefined: ts.TypeFlags.VoidLike,
  null: ts.TypeFlags.Null,
  generic: ts.TypeFlags.InstantiableNonPrimitive | ts.TypeFlags.Index,
  unknown: ts.TypeFlags.Any | ts.TypeFlags.Unknown,
};

/** What `typeof` would say of its values, or "generic" or "unknown". */
export function kindOf(type: ts.Type): string {
  if (type.isIntersection()) return type.types.map(kindOf).find((kind) => kind !== "object") ?? "object";
  return Object.keys(KINDS).find((kind) => type.flags & KINDS[kind]!) ?? "object";
}

export function alternativesOf(type: ts.Type): readonly ts.Type[] {
  if (type.flags & ts.TypeFlags.Never) return [];
  return type.isUnion() ? type.types : [type];
}

/** `Map<K, V>` for `Map<string, number>`. */
export function genericOf(type: ts.Type): ts.Type | undefined {
  const { target } = type as Partial<ts.TypeReference>;
  const isReference = (type as Partial<ts.ObjectType>).objectFlags! & ts.ObjectFlags.Reference;
  return isReference && target?.typeParameters?.length ? target : undefined;
}

export function nameOf(type: ts.Type): string | undefined {
  const symbol = type.aliasSymbol ?? type.getSymbol();
  const isNamed = symbol && symbol.flags & ts.SymbolFlags.Type && !symbol.name.startsWith("__");
  return isNamed && !isForeign(symbol) && !type.isTypeParameter() ? symbol.name : undefined;
}

/** Declared by the language, Node or a dependency. */
export function isForeign(symbol: ts.Symbol | undefined): boolean {
  return symbol?.declarations?.[0]?.getSourceFile().fileName.includes("/node_modules/") ?? false;
}

export function publicMembersOf(type: ts.Type): ts.Symbol[] {
  return type
    .getProperties()
    .filter(({ name, valueDeclaration }) => !name.startsWith("#") && isPublic(valueDeclaration));
}

export function isPublic(declaration: ts.Declaration | undefined): boolean {
  return !has(declaration, ts.ModifierFlags.NonPublicAccessibilityModifier);
}

export function isOptional(member: ts.Symbol): boolean {
  return (member.flags & ts.SymbolFlags.Optional) !== 0;
}

/** Undefined where its declaration doesn't say, as in `Readonly<T>`. */
export function isWritable(member: ts.Symbol): boolean | undefined {
  if (member.flags & ts.SymbolFlags.Accessor) return (member.flags & ts.SymbolFlags.SetAccessor) !== 0;
  const { valueDeclaration } = member;
  if (!(member.flags & ts.SymbolFlags.Property) || !valueDeclaration) return undefined;
  return !has(valueDeclaration, ts.ModifierFlags.Readonly);
}

function has(declaration: ts.Declaration | undefined, modifier: ts.ModifierFlags): boolean {
  return declaration !== undefined && (ts.getCombinedModifierFlags(declaration) & modifier) !== 0;
}

export interface Parameter {
  readonly name: string;
  readonly type: ts.Type;
  readonly isNeeded: boolean;
  readonly isRest: boolean;
}

export function parametersOf(checker: ts.TypeChecker, signature: ts.Signature): Parameter[] {
  return signature.parameters.map((symbol, index) => {
    const declaration = symbol.valueDeclaration as ts.ParameterDeclaration;
    const isRest = declaration.dotDotDotToken !== undefined;
    const isNeeded = !isRest && !checker.isOptionalParameter(declaration);
    const type = signature.getTypeParameterAtPosition(index);
    // Within a function, a parameter with a default is never undefined, but its caller may pass that.
    const given = declaration.initializer ? checker.getNullableType(type, ts.TypeFlags.Undefined) : type;
    return { name: symbol.name, type: given, isNeeded, isRest };
  });
}
