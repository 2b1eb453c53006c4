import ts from "typescript";

/** Where a release's `types` folder has an entry: "engine/grid.d.ts" for "@amulets/engine/grid". */
export function declarationsOf(specifier: string): string {
  const [, name, subpath = "index"] = specifier.split("/");
  return `${name}/${subpath}.d.ts`;
}

/** Some modules, as the compiler sees them. */
export class Modules {
  readonly checker: ts.TypeChecker;
  private readonly program: ts.Program;

  constructor(files: readonly string[]) {
    this.program = ts.createProgram(files, {
      strict: true,
      target: ts.ScriptTarget.ES2023,
      lib: ["lib.es2023.d.ts", "lib.dom.d.ts"],
      types: ["node"],
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
    });
    this.checker = this.program.getTypeChecker();
  }

  exportsOf(file: string): string[] {
    return this.symbolsIn(file).map(({ name }) => name);
  }

  /** Its functions, classes and constants, as one object. */
  valuesOf(file: string): ts.Type | undefined {
    const module = this.moduleIn(file);
    return module && this.checker.getTypeOfSymbol(module);
  }

  /** Its interfaces, aliases and classes' instances. */
  typesOf(file: string): Map<string, ts.Type> {
    const types = new Map<string, ts.Type>();
    for (const [name, symbol] of this.declaredIn(file)) {
      if (symbol.flags & ts.SymbolFlags.Type) types.set(name, this.checker.getDeclaredTypeOfSymbol(symbol));
    }
    return types;
  }

  /** What each of its exported names stands for. */
  declaredIn(file: string): Map<string, ts.Symbol> {
    return new Map(this.symbolsIn(file).map((symbol) => [symbol.name, this.resolve(symbol)]));
  }

  /** Follows imports and exports to the declaration. */
  resolve(symbol: ts.Symbol): ts.Symbol {
    return symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol;
  }

  /** The imports and names that lead nowhere. The compiler takes each for `any`, which anything matches. */
  mistakesIn(folder: string): string[] {
    return this.program
      .getSourceFiles()
      .filter(({ fileName }) => fileName.startsWith(folder))
      .flatMap((file) => this.program.getSemanticDiagnostics(file))
      .map(
        ({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`,
      );
  }

  private symbolsIn(file: string): ts.Symbol[] {
    const module = this.moduleIn(file);
    return module ? this.checker.getExportsOfModule(module) : [];
  }

  private moduleIn(file: string): ts.Symbol | undefined {
    const source = this.program.getSourceFile(file);
    return source && this.checker.getSymbolAtLocation(source);
  }
}
