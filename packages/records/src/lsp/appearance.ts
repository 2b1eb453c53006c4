import { isAbsolute } from "node:path";
import {
  type Connection,
  type DocumentSymbol,
  SemanticTokensBuilder,
  type SemanticTokensLegend,
  SymbolKind,
  type TextDocumentIdentifier,
} from "vscode-languageserver/node.js";
import { color as colorField } from "../fields/numbers.js";
import { textOf } from "../language/checked-files.js";
import { formatEdits } from "../language/format.js";
import { type Heading, headingsIn } from "../language/outline.js";
import { lineSpans } from "../language/positions.js";
import { swatchesIn } from "../language/swatches.js";
import { type TokenKind, tokenizeLine } from "../language/tokens.js";
import type { Page } from "./page.js";
import type { Opened, Workspace } from "./workspace.js";

const TOKEN_TYPES: Readonly<Record<TokenKind, string | undefined>> = {
  comment: "comment",
  type: "type",
  key: "property",
  layerKey: "keyword",
  operator: "operator",
  number: "number",
  row: "string",
  punctuation: undefined,
  text: undefined,
  invalid: undefined,
};

export const LEGEND: SemanticTokensLegend = {
  tokenTypes: Object.values(TOKEN_TYPES).filter((type) => type !== undefined),
  tokenModifiers: [],
};

const MOST_SYMBOLS: number = 500;

/** How a file looks: its outline, folds, colours and layout. */
export function present(connection: Connection, workspace: Workspace): void {
  const ofFile =
    <Params extends { textDocument: TextDocumentIdentifier }, Item>(
      list: (opened: Opened, params: Params) => Item[],
    ) =>
    (params: Params): Item[] => {
      const opened = workspace.open(params.textDocument);
      return opened ? list(opened, params) : [];
    };

  connection.onDocumentSymbol(
    ofFile(({ file, page }) => headingsIn(page.text, file.collections).map((each) => symbolOf(each, page))),
  );

  connection.onWorkspaceSymbol(({ query }) => {
    const files = new Map(
      workspace.survey().flatMap(({ checked }) => checked.files.map((file) => [file.name, file])),
    );
    const wanted = query.toLowerCase();
    return [...files.values()]
      .filter(({ name }) => isAbsolute(name))
      .flatMap((file) => headingsIn(textOf(file), file.collections).map((heading) => ({ ...heading, file })))
      .filter(({ id, name = "" }) => id && id !== "*" && `${id}\n${name}`.toLowerCase().includes(wanted))
      .slice(0, MOST_SYMBOLS)
      .map(({ id = "", type, file, focus }) => ({
        ...{ name: id, kind: SymbolKind.Struct, containerName: type },
        location: workspace.locate(file, focus),
      }));
  });

  connection.onFoldingRanges(
    ofFile(({ file, page }) =>
      headingsIn(page.text, file.collections)
        .map((heading) => page.rangeOf(heading))
        .flatMap(({ start, end }) =>
          end.line > start.line ? { startLine: start.line, endLine: end.line } : [],
        ),
    ),
  );

  connection.onDocumentFormatting(
    ofFile(({ page }) =>
      formatEdits(page.text).map((edit) => ({ range: page.rangeOf(edit), newText: edit.text })),
    ),
  );

  connection.onDocumentColor(
    ofFile(({ file, page }) =>
      swatchesIn(page.text, file.collections).map(({ color: { red, green, blue }, ...span }) => ({
        range: page.rangeOf(span),
        color: { red: red / 255, green: green / 255, blue: blue / 255, alpha: 1 },
      })),
    ),
  );

  connection.onColorPresentation(
    ofFile(({ file, page }, { color, range }) => {
      const { from } = page.spanOf(range);
      const [red = 0, green = 0, blue = 0] = [color.red, color.green, color.blue].map((part) =>
        Math.round(255 * part),
      );
      const hex = `#${[red, green, blue].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
      const numbers = colorField().write({ red, green, blue });
      const swatch = swatchesIn(page.text, file.collections).find((each) => each.from === from);
      const labels = swatch?.needsHex ? [hex] : page.text[from] === "#" ? [hex, numbers] : [numbers, hex];
      return labels.map((label) => ({ label, textEdit: { range, newText: label } }));
    }),
  );

  // For editors that have no grammar of these files.
  connection.languages.semanticTokens.on(({ textDocument }) => {
    const { page } = workspace.open(textDocument) ?? {};
    const builder = new SemanticTokensBuilder();
    for (const { from: start, to: end } of page ? lineSpans(page.text) : []) {
      const { line, character } = page!.document.positionAt(start);
      for (const { kind, from, to } of tokenizeLine(page!.text.slice(start, end))) {
        const type = LEGEND.tokenTypes.indexOf(TOKEN_TYPES[kind] ?? "");
        if (type >= 0) builder.push(line, character + from, to - from, type, 0);
      }
    }
    return builder.build();
  });
}

function symbolOf(heading: Heading, page: Page): DocumentSymbol {
  const { id, type, name, focus } = heading;
  return {
    name: id ?? `[${type}]`,
    detail: id && [`[${type}]`, name].filter(Boolean).join(" "),
    kind: SymbolKind.Struct,
    range: page.rangeOf(heading),
    selectionRange: page.rangeOf(focus),
  };
}
