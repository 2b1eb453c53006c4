import { spanFinder } from "@amulets/records/language";
import {
  collectionsIn,
  languageOf,
  placeToChange,
  problemsIn,
  spelledOut,
  subjectAt,
} from "@amulets/workshop";
import { startCompletion } from "@codemirror/autocomplete";
import type { EditorState, StateEffect } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { changeRecord } from "../actions.js";
import { type Desk, type Errand, useDesk } from "../desk.js";
import { noteTyping } from "../host/typing.js";
import { type EditorContext, editorContext } from "./context.js";
import { applyFix, showProblems } from "./marks.js";
import { type Document, newState } from "./new-state.js";
import { fromOutside, takeOutsideText } from "./outside-change.js";

/** Finding the record under the cursor reads the whole text. Past this length, it waits for a pause. */
const LONG_TEXT: number = 500_000;
const PAUSE: number = 400;

/** CodeMirror on the open file. Each file keeps its own history, cursor and scroll. */
export function Editor(): JSX.Element {
  const desk = useDesk();
  const { project, check } = desk.state;
  const { file, errand } = desk.view;
  const language = useMemo(() => languageOf(check, file), [file.name, check]);
  const context = useRef<EditorContext>({ desk, language });
  context.current = { desk, language };

  const parent = useRef<HTMLDivElement>(null);
  const view = useMemo(() => new EditorView(), []);
  const left = useMemo(() => new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>(), []);
  const document = documentOf(desk);
  const key = `${project.id} ${file.layer} ${file.name}`;

  useLayoutEffect(() => {
    parent.current!.append(view.dom);
    return (): void => view.destroy();
  }, [view]);

  useLayoutEffect(() => {
    const before = left.get(key);
    const own = [EditorView.updateListener.of(onUpdate), keymap.of([{ key: "Enter", run: changeInMod }])];
    view.setState(before?.state ?? newState(document, () => context.current, own));
    view.dispatch({ effects: before?.scroll ?? EditorView.scrollIntoView(0) });
    followCursor(view);
    return (): void => void left.set(key, { state: view.state, scroll: view.scrollSnapshot() });
  }, [key]);

  useLayoutEffect(() => {
    // The workshop's own state, since more may have been typed since this was drawn.
    const { text } = documentOf({ ...desk, state: desk.workshop.state });
    takeOutsideText(view, text);
  }, [key, document.text]);

  useLayoutEffect(() => {
    if (check.project.files === desk.workshop.state.project.files)
      showProblems(view, problemsIn(check, file));
  }, [key, check]);

  useLayoutEffect(() => {
    if (errand) run(errand, view, desk);
  }, [errand]);

  return <div class="editor" ref={parent} />;
}

function documentOf({ state: { project, base }, view: { file } }: Desk): Document {
  const isReadOnly = file.layer === "base";
  const headers = collectionsIn(file).map(({ types }) => `[${types[0]!.name}]`);
  return {
    text: (isReadOnly ? base : project).files[file.name] ?? "",
    label: isReadOnly ? `${file.name} of the game, read only` : file.name,
    isReadOnly,
    prompt: isReadOnly
      ? `The game has no ${file.name}.`
      : `Type ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(headers)} to start a record.`,
  };
}

function onUpdate({ view, state, docChanged, selectionSet, transactions }: ViewUpdate): void {
  const { desk } = state.facet(editorContext)();
  if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) {
    noteTyping();
    desk.workshop.edit(desk.view.file.name, state.doc.toString());
  }
  if (!docChanged && !selectionSet) return;
  if (state.doc.length < LONG_TEXT) followCursor(view);
  else setTimeout(() => view.state.selection === state.selection && followCursor(view), PAUSE);
}

function followCursor({ state }: EditorView): void {
  const { desk } = state.facet(editorContext)();
  const { head } = state.selection.main;
  const key = /^\s*(\w+)(?:\.\S+?)?\s*[+-]?=/.exec(state.doc.lineAt(head).text)?.[1]?.toLowerCase();
  desk.show({ subject: subjectAt(state.doc.toString(), head, desk.view.file), key });
}

function changeInMod({ state }: EditorView): boolean {
  const { desk } = state.facet(editorContext)();
  const { subject, key } = desk.view;
  if (state.readOnly && subject) changeRecord(desk, subject, key);
  return state.readOnly;
}

function run(errand: Errand, view: EditorView, desk: Desk): void {
  const text = view.state.doc.toString();
  if (errand.type === "fix") {
    applyFix(view, errand.fix);
  } else if (errand.type === "go") {
    const { from, to } = spanFinder(text)(errand.location);
    const effects = EditorView.scrollIntoView(from, { y: "start", yMargin: 90 });
    view.dispatch({ selection: { anchor: from, head: to }, effects });
    view.focus();
  } else {
    const { project, check } = desk.state;
    if (project.kind === "game" && text === "" && errand.subject.collection === "trap")
      view.dispatch({ changes: { from: 0, insert: spelledOut(check, "trap") } });
    const { at, insert, select } = placeToChange(
      view.state.doc.toString(),
      check,
      errand.subject,
      errand.key,
      (other) => desk.workshop.loadWith(desk.view.file.name, other),
    );
    const effects = EditorView.scrollIntoView(select.from, { y: "center" });
    view.dispatch({
      changes: { from: at, insert },
      selection: { anchor: select.from, head: select.to },
      effects,
    });
    view.focus();
    if (insert !== "" && select.from === select.to) startCompletion(view);
  }
}
