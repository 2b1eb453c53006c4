import type { Language } from "@amulets/records/language";
import { Facet } from "@codemirror/state";
import type { Desk } from "../desk.js";

export interface EditorContext {
  readonly desk: Desk;
  /** For the open file, and the records of the latest check. */
  readonly language: Language;
}

/** Gives the editor's extensions the page as it now stands. */
export const editorContext: Facet<() => EditorContext, () => EditorContext> = Facet.define({
  combine: ([first]) => first!,
});

/** An element that holds text as text. */
export function element(
  tag: string,
  className: string,
  ...children: readonly (string | Node | undefined)[]
): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter((child) => child !== undefined));
  return made;
}
