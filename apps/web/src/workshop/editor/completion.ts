import { ICON_SIZE } from "@amulets/renderers/icons";
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  currentCompletions,
  insertCompletionText,
  selectedCompletionIndex,
  startCompletion,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { h, render } from "preact";
import type { Site } from "../desk.js";
import { editorContext, element } from "./context.js";

const WORD: RegExp = /^[\w-]*$/;
/** In a formula a dash is a minus. */
const NAME: RegExp = /^\w*$/;

/** Options that appeared by themselves. */
const unasked: WeakSet<Completion> = new WeakSet();

export const completion: Extension = [
  Prec.highest(keymap.of([{ key: "Enter", run: closeIfComplete }])),
  autocompletion({
    override: [
      (context): CompletionResult | null =>
        offer(context, completeIcon(context) ?? completeDeclared(context)),
    ],
    maxRenderedOptions: 60,
  }),
  // The list scrolls, so it must be able to take the focus.
  EditorView.updateListener.of(({ view }) =>
    view.dom.querySelector(".cm-tooltip-autocomplete > ul:not([tabindex])")?.setAttribute("tabindex", "0"),
  ),
];

/** Enter takes an option only if one was picked or the value is half typed. Otherwise it goes on to end the line. */
function closeIfComplete(view: EditorView): boolean {
  const { state } = view;
  const { head } = state.selection.main;
  const before = /[^\s,:=]*$/.exec(state.sliceDoc(state.doc.lineAt(head).from, head))![0].toLowerCase();
  const name = /\w*$/.exec(before)![0];
  const isComplete = currentCompletions(state).some((option) =>
    name === ""
      ? unasked.has(option)
      : option.type !== "key" && [before, name].includes(option.label.toLowerCase()),
  );
  if (isComplete && selectedCompletionIndex(state) === 0) closeCompletion(view);
  return false;
}

function offer(context: CompletionContext, result: CompletionResult | null): CompletionResult | null {
  if (!context.explicit) for (const option of result?.options ?? []) unasked.add(option);
  return result;
}

function completeDeclared(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const found = state.facet(editorContext)().language.complete(state.doc.toString(), pos);
  // Most amounts are plain numbers, so a formula's names wait until one is begun.
  const opening = found?.isOpenEnded ? /\.(is\()?$/ : /[=[] ?$/;
  if (!found || !(explicit || found.from < pos || context.matchBefore(opening))) return null;
  const options = found.options.map(
    (option): Completion => ({
      label: option.label,
      type: option.kind,
      detail: option.detail,
      info: () => (option.help ? element("div", "", option.help) : null),
      boost: option.isNeeded ? 1 : 0,
      apply(view: EditorView, _completion, from): void {
        const to = found.to + view.state.doc.length - state.doc.length;
        view.dispatch(insertCompletionText(view.state, option.insert, from, to));
        if (option.kind === "key" ? !isInFormula(view) : /\.$|^is\($/.test(option.insert))
          startCompletion(view);
      },
    }),
  );
  if (found.isOpenEnded) return { from: found.from, options, validFor: NAME };
  if (!context.matchBefore(/^\s*id\s*=.*/i)) return { from: found.from, options, validFor: WORD };

  // A new id must not turn into a longer one at the next Enter.
  const typed = state.sliceDoc(found.from, pos);
  const others = options.filter(({ label }) => label !== typed && label.includes(typed));
  if (others.length === 0) return null;
  return {
    from: found.from,
    options: typed ? [{ label: typed, type: "id" }, ...others] : others,
    filter: false,
  };
}

function isInFormula({ state }: EditorView): boolean {
  const { language } = state.facet(editorContext)();
  return language.complete(state.doc.toString(), state.selection.main.head)?.isOpenEnded ?? false;
}

function completeIcon(context: CompletionContext): CompletionResult | undefined {
  if (!context.matchBefore(/^\s*icon\s*=\s*[\w-]*/i)) return undefined;
  const { site } = context.state.facet(editorContext)().desk;
  return {
    from: context.matchBefore(/[\w-]*/)!.from,
    options: site.iconNames.map((label) => ({ label, type: "keyword", info: () => pictureOf(label, site) })),
    validFor: WORD,
  };
}

async function pictureOf(name: string, { icons }: Site): Promise<HTMLElement> {
  await icons.load([name]);
  const holder = element("div", "icon-sample");
  render(h("svg", { viewBox: `0 0 ${ICON_SIZE} ${ICON_SIZE}` }, h("path", { d: icons.get(name) })), holder);
  return holder;
}
