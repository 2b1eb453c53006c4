import padlock from "game-icon:padlock";
import { starterMod } from "@amulets/content";
import { kindsIn } from "@amulets/workshop";
import type { JSX } from "preact";
import { Icon } from "../../shared/icon.js";
import { changeRecord } from "../actions.js";
import { useDesk } from "../desk.js";
import { Editor } from "./editor.js";
import { Problems } from "./problems.js";

export function EditorPane(): JSX.Element {
  const { state, view, show } = useDesk();
  const { file } = view;
  const layers = [
    ["own", "Your mod"],
    ["base", "The game"],
  ] as const;
  return (
    <section class="pane editor-pane" aria-label="Editor">
      <div class="pane-bar">
        <h2 class="file-name">
          <span>{file.layer === "own" ? state.project.name : state.base.name} / </span>
          {file.name}
        </h2>
        {state.project.kind === "mod" && (
          <fieldset class="switch" aria-label="Whose file">
            {layers.map(([layer, label]) => (
              <button
                key={layer}
                type="button"
                aria-pressed={file.layer === layer}
                onClick={(): void => show({ file: { ...file, layer } })}
              >
                {label}
              </button>
            ))}
          </fieldset>
        )}
      </div>
      {file.layer === "base" && <ReadOnlyBar />}
      {file.layer === "own" && !state.project.files[file.name] && <ExampleBar />}
      <Editor />
      <Problems />
    </section>
  );
}

/** A file that the project lacks can be started with examples that fit its game. */
function ExampleBar(): JSX.Element | null {
  const { state, view, workshop } = useDesk();
  const { name } = view.file;
  const data = state.check.data ?? state.baseline.data;
  const examples = data && starterMod(data)[name];
  if (!examples) return null;
  return (
    <div class="read-only-bar">
      <span>This file is empty.</span>
      <button type="button" class="button small" onClick={(): void => workshop.edit(name, examples)}>
        Start it with examples
      </button>
    </div>
  );
}

function ReadOnlyBar(): JSX.Element {
  const desk = useDesk();
  const { subject, key } = desk.view;
  const name = subject && kindsIn(desk.state.check.partial, subject.collection).get(subject.id)?.name;
  return (
    <div class="read-only-bar">
      <Icon outline={padlock} />
      <span>A mod leaves the game's files as they are.</span>
      {subject && name && (
        <button type="button" class="button small" onClick={(): void => changeRecord(desk, subject, key)}>
          Change {key && key !== "id" ? key : name} in your mod <kbd>Enter</kbd>
        </button>
      )}
    </div>
  );
}
