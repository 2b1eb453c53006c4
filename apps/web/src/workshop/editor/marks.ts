import type { Fix } from "@amulets/records";
import { spanFinder } from "@amulets/records/language";
import { type Problem, problemsIn } from "@amulets/workshop";
import {
  type Diagnostic,
  lintGutter,
  nextDiagnostic,
  previousDiagnostic,
  setDiagnostics,
} from "@codemirror/lint";
import { type Extension, StateEffect, type StateEffectType, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, WidgetType } from "@codemirror/view";
import { editorContext, element } from "./context.js";

/** A problem's words, and its fix, at the end of its line. */
class Remark extends WidgetType {
  constructor(private readonly problem: Problem) {
    super();
  }

  override eq({ problem }: Remark): boolean {
    return JSON.stringify(problem) === JSON.stringify(this.problem);
  }

  toDOM(view: EditorView): HTMLElement {
    const { severity, message, fix } = this.problem;
    const remark = element("span", `remark ${severity}`, message);
    // The list of problems says the same, where it doesn't get in the way of reading the text.
    remark.ariaHidden = "true";
    remark.dataset.code = this.problem.code;
    if (fix && !view.state.readOnly) {
      const button = remark.appendChild(element("button", "", fixLabel(fix)));
      button.tabIndex = -1;
      button.onmousedown = (event): void => event.preventDefault();
      button.onclick = (): void => applyFix(view, fix);
    }
    return remark;
  }
}

const setRemarks: StateEffectType<DecorationSet> = StateEffect.define();

const remarks: StateField<DecorationSet> = StateField.define({
  create: () => Decoration.none,
  update: (value, { effects, changes }) =>
    effects.find((effect) => effect.is(setRemarks))?.value ?? value.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export const marks: Extension = [
  remarks,
  lintGutter(),
  keymap.of([
    { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
    { key: "Mod-.", run: fixNearest, preventDefault: true },
  ]),
];

export function fixLabel({ text, title }: Fix): string {
  return text.trim() !== "" && text.length <= 28 ? `Use ${text}` : title;
}

/** Underlines the problems of the text in the editor. */
export function showProblems(view: EditorView, problems: readonly Problem[]): void {
  const { doc, readOnly } = view.state;
  const spanOf = spanFinder(problems.length > 0 ? doc.toString() : "");
  const placed = problems.filter(({ line }) => line !== undefined);
  const diagnostics = placed.map((problem): Diagnostic => {
    const { severity, message, hint, fix } = problem;
    return {
      ...spanOf(problem),
      severity,
      message: hint ? `${message}\n${hint}` : message,
      actions: fix && !readOnly ? [{ name: fixLabel(fix), apply: (): void => applyFix(view, fix) }] : [],
    };
  });
  const firstOnEachLine = new Map(placed.toReversed().map((problem) => [problem.line, problem]));
  const decorations = [...firstOnEachLine.values()].flatMap((problem) => {
    const { from, to } = doc.lineAt(spanOf(problem).from);
    return [
      Decoration.line({ class: `has-${problem.severity}` }).range(from),
      Decoration.widget({ widget: new Remark(problem), side: 1 }).range(to),
    ];
  });
  view.dispatch(setDiagnostics(view.state, diagnostics), {
    effects: setRemarks.of(Decoration.set(decorations, true)),
  });
}

export function applyFix(view: EditorView, fix: Fix): void {
  const { check, project } = view.state.facet(editorContext)().desk.state;
  // A fix from a check that lags behind the text could land on the wrong characters.
  if (check.project.files !== project.files) return;
  const span = spanFinder(view.state.doc.toString())(fix);
  view.dispatch({
    changes: { ...span, insert: fix.text },
    selection: { anchor: span.from + fix.text.length },
    scrollIntoView: true,
    userEvent: "fix",
  });
  view.focus();
}

function fixNearest(view: EditorView): boolean {
  const { state, view: shown } = view.state.facet(editorContext)().desk;
  const line = view.state.doc.lineAt(view.state.selection.main.head).number;
  const [fix] = problemsIn(state.check, shown.file)
    .flatMap((problem) => problem.fix ?? [])
    .sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
  if (fix && !view.state.readOnly) applyFix(view, fix);
  return true;
}
