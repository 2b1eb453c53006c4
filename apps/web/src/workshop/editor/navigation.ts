import { kindsIn, locate } from "@amulets/workshop";
import type { Extension } from "@codemirror/state";
import { activateHover, EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { goTo, goToRecord } from "../actions.js";
import { editorContext, element } from "./context.js";

/** Help on the word under the mouse or the cursor, and going to a record from its id. */
export const navigation: Extension = [
  hoverTooltip(helpAt, { hideOnChange: true }),
  keymap.of([
    {
      key: "F12",
      mac: "Mod-b",
      run: (view): boolean => goFrom(view, view.state.selection.main.head),
      preventDefault: true,
    },
    {
      key: "Mod-i",
      run(view): boolean {
        activateHover(view, view.state.selection.main.head, 1, { until: ({ selection }) => !!selection });
        return true;
      },
    },
  ]),
  EditorView.domEventHandlers({
    mousedown(event, view): boolean {
      const offset = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
      return offset !== null && goFrom(view, offset);
    },
  }),
];

function helpAt(view: EditorView, offset: number): Tooltip | null {
  const { language, desk } = view.state.facet(editorContext)();
  const text = view.state.doc.toString();
  const hover = language.hover(text, offset);
  if (!hover) return null;
  const { from, to, title, detail, help } = hover;
  const dom = element(
    "div",
    "hover-help",
    element("strong", "", title),
    detail && element("span", "soft", detail),
    help && element("p", "", help),
  );
  const target = language.definition(text, offset);
  if (target) {
    const { isBuiltIn } = kindsIn(desk.state.check.partial, target.collection).get(target.id) ?? {};
    const label = isBuiltIn ? "Show the built-in record" : "Go to its record";
    const link = dom.appendChild(element("button", "link", label));
    link.onclick = (): void => void goFrom(view, offset);
  }
  return { pos: from, end: to, above: true, create: () => ({ dom }) };
}

function goFrom(view: EditorView, offset: number): boolean {
  const { desk, language } = view.state.facet(editorContext)();
  const target = language.definition(view.state.doc.toString(), offset);
  if (!target) return false;
  const { check, project, base } = desk.state;
  // From a mod's own change to a record, the place worth going to is the game's record.
  const isOwnId = /^\s*id\b/i.test(view.state.doc.lineAt(offset).text) && desk.view.file.layer === "own";
  const inGame = isOwnId && project.kind === "mod" && locate(check, target, {}, base.files);
  if (inGame) goTo(desk, inGame);
  else goToRecord(desk, { collection: target.collection, id: target.id });
  return true;
}
