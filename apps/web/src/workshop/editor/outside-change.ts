import { Annotation, type AnnotationType, Transaction } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

/** Marks a change that came from another tab, and so is no edit. */
export const fromOutside: AnnotationType<true> = Annotation.define();

/** Shows another tab's text. Only what differs is replaced, so the cursor stays, and Undo still undoes what was typed here. */
export function takeOutsideText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (text === old) return;
  const shorter = Math.min(old.length, text.length);
  let from = 0;
  while (from < shorter && old[from] === text[from]) from++;
  let kept = 0;
  while (from + kept < shorter && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  view.dispatch({
    changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
    annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
  });
}
