import { groundName, hazardsOf, listOf, storyOf, theName } from "@amulets/content";
import type { Question } from "@amulets/engine";
import { effectLines } from "../describe/behavior.js";
import { describeGround } from "../describe/ground.js";
import { line } from "../describe/lines.js";
import { describeTrap } from "../describe/look.js";
import { hasStairsUp } from "../play/stairs.js";
import type { Hands } from "./handling.js";
import { belongingEntries } from "./pack.js";
import type { Sheet } from "./page-stack.js";

/** A question of the engine's that isn't answered on the map. */
export function questionPage(hands: Hands, question: Exclude<Question, { type: "aim" }>): Sheet {
  const { view } = hands.run.game;
  const onBack = (): void => hands.act({ type: "cancel" });
  if (question.type === "identify" || question.type === "choose_item") {
    const all = belongingEntries(hands.run);
    return {
      id: "pack",
      title: question.type === "identify" ? "Identify what?" : "Use it on what?",
      subtitle: "Going back wastes it.",
      sections: question.type === "identify" ? [] : [{ lines: effectLines(view, question.effect) }],
      entries: view.choices.map((slot) => ({
        ...all[slot]!,
        run: (): void => hands.act({ type: "choose", slot }),
      })),
      onBack,
    };
  }

  const entries = [
    { label: "No", key: "n", run: onBack },
    { label: "Yes", key: "y", run: (): void => hands.act({ type: "confirm" }) },
  ];
  if (question.type === "leave_amulet") {
    const lines = [
      line(
        hasStairsUp(view.behavior)
          ? "You will have to come back for it."
          : "There is no way back up, and without it the run can't be won.",
        "warning",
      ),
    ];
    return {
      id: "question",
      title: `Leave this floor's ${storyOf(view.behavior).prize.name} behind?`,
      sections: [{ lines }],
      entries,
      onBack,
    };
  }
  if (question.type === "enter_terrain") {
    const { map, behavior } = view;
    const kinds = [...map.fieldsAt(question.cell).map(({ kind }) => kind), map.featureAt(question.cell) ?? []]
      .flat()
      .filter((kind) => kind.shunned ?? hazardsOf(kind, behavior).length > 0);
    const ground = describeGround(view, question.cell, true);
    return {
      id: "question",
      title: `Step into ${listOf(kinds.map((kind) => theName({ name: groundName(kind) }))) || "it"}?`,
      sections: ground.map(({ title, lines }) => ({ heading: ground.length > 1 ? title : undefined, lines })),
      entries,
      onBack,
    };
  }
  const trap = view.traps.find(({ cell }) => cell === question.cell);
  const sections = trap && [{ lines: describeTrap(view, trap).lines }];
  return {
    id: "question",
    title: `Step onto ${trap ? theName(trap.kind) : "the trap"}?`,
    sections,
    entries,
    onBack,
  };
}
