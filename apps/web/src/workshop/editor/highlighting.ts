import { tokenizeLine } from "@amulets/records/language";
import type { Extension, Range } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";

const COLOR: RegExp = /^(\s*color\s*=\s*)(?:(\d+)[\s,]+(\d+)[\s,]+(\d+)|(#[\da-f]{6}))\s*$/i;

const VALUE_START: RegExp = /^([\w +-]{1,18}= ?|# )/;
const MAY_WRAP: number = 36;

/** Colours each token in sight, wraps a long value under its own start, and shows a swatch after a colour. */
export const highlighting: Extension = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update(update: ViewUpdate): void {
      if (update.docChanged || update.viewportChanged) this.decorations = decorate(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

function decorate({ state: { doc }, viewport }: EditorView): DecorationSet {
  const marks: Range<Decoration>[] = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { text, from: start } = doc.line(number);
    for (const { kind, from, to } of tokenizeLine(text)) {
      if (kind !== "text")
        marks.push(Decoration.mark({ class: `token-${kind}` }).range(start + from, start + to));
    }
    const indent = text.length > MAY_WRAP ? VALUE_START.exec(text)?.[0].length : undefined;
    if (indent)
      marks.push(
        Decoration.line({ attributes: { class: "hangs", style: `--indent: ${indent}ch` } }).range(start),
      );
    const [, key, red, green, blue, hex] = COLOR.exec(text) ?? [];
    if (key === undefined) continue;
    const attributes = { class: "has-swatch", style: `--swatch: ${hex ?? `rgb(${red} ${green} ${blue})`}` };
    marks.push(Decoration.line({ attributes }).range(start));
  }
  return Decoration.set(marks, true);
}
