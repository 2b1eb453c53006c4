import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { completion } from "./completion.js";
import { type EditorContext, editorContext } from "./context.js";
import { highlighting } from "./highlighting.js";
import { marks } from "./marks.js";
import { navigation } from "./navigation.js";

export interface Document {
  readonly text: string;
  readonly label: string;
  readonly isReadOnly: boolean;
  /** Shown while it is empty. */
  readonly prompt: string;
}

/** Tab is left to move the focus, but for taking a completion. Mod-Enter is the page's. */
const EDITING: Extension = [
  marks,
  navigation,
  completion,
  highlighting,
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  highlightSelectionMatches({ minSelectionLength: 3 }),
  drawSelection(),
  history(),
  search({ top: true }),
  EditorView.lineWrapping,
  EditorView.darkTheme.of(true),
  EditorState.allowMultipleSelections.of(true),
  EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
  keymap.of([
    { key: "Tab", run: acceptCompletion },
    ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
    ...historyKeymap,
    ...searchKeymap,
  ]),
];

export function newState(
  { text, label, isReadOnly, prompt }: Document,
  context: () => EditorContext,
  more: Extension,
): EditorState {
  return EditorState.create({
    doc: text,
    // On the first record, so that there is something to preview.
    selection: { anchor: Math.max(0, text.search(/(?<=^\s*\[.*\])$/m)) },
    extensions: [
      more,
      EDITING,
      editorContext.of(context),
      placeholder(prompt),
      EditorState.readOnly.of(isReadOnly),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    ],
  });
}
