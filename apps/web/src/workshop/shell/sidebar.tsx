import frame from "game-icon:wood-frame";
import { GAME_FILES, type GameFile } from "@amulets/content";
import { type OutlineEntry, outlineOf } from "@amulets/workshop";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Icon } from "../../shared/icon.js";
import { goToRecord } from "../actions.js";
import { useDesk } from "../desk.js";
import { COLLECTION_ICONS } from "../parts/collection-icons.js";
import { moveByArrows } from "../parts/controls.js";
import { Picture } from "../parts/picture.js";
import { counted } from "../parts/words.js";

const MOST_LISTED: number = 300;

export function Sidebar(): JSX.Element {
  return (
    <nav class="pane sidebar" aria-label="Files and records">
      <h2 class="eyebrow">Files</h2>
      <ul class="rows files" onKeyDown={moveByArrows}>
        {GAME_FILES.map((file) => (
          <FileRow key={file.name} file={file} />
        ))}
        <AssetsRow />
      </ul>
      <Records />
    </nav>
  );
}

function FileRow({ file: { name, collection } }: { file: GameFile }): JSX.Element {
  const { state, view, show } = useDesk();
  const { project, base, check } = state;
  const problems = check.problems.filter(({ at }) => at?.name === name);
  const text = project.files[name];
  const isEdited = project.kind === "mod" ? /^\s*[^\s#]/m.test(text ?? "") : text !== base.files[name];
  const isOpen = view.file.name === name;
  const open = (): void => show({ file: { ...view.file, name }, pane: "editor" });
  return (
    <li>
      <button type="button" aria-current={isOpen} tabIndex={isOpen ? 0 : -1} onClick={open}>
        <Icon outline={COLLECTION_ICONS[collection.name]} />
        <span class="name">
          {name.replace(".txt", "")}
          <span class="ending">.txt</span>
        </span>
        {problems.length > 0 ? (
          <span
            class={`count ${problems[0]!.severity}`}
            role="img"
            aria-label={counted(problems.length, "problem")}
          >
            {problems.length}
          </span>
        ) : (
          isEdited && <span class="dot" role="img" aria-label="edited" />
        )}
      </button>
    </li>
  );
}

function AssetsRow(): JSX.Element {
  const { state, show } = useDesk();
  const count = Object.keys(state.project.assets).length;
  return (
    <li>
      <button
        type="button"
        aria-haspopup="dialog"
        tabIndex={-1}
        onClick={(): void => show({ dialog: "assets" })}
      >
        <Icon outline={frame} />
        <span class="name">Pictures and sounds</span> {count > 0 && <span class="tag">{count}</span>}
      </button>
    </li>
  );
}

/** The open file's records as the game and the mod together leave them. A search covers every file. */
function Records(): JSX.Element {
  const desk = useDesk();
  const { check, baseline } = desk.state;
  const { file, subject } = desk.view;
  const [filter, setFilter] = useState("");
  const outlines = useMemo(
    () =>
      GAME_FILES.filter(({ name }) => filter.trim() !== "" || name === file.name)
        .flatMap(({ collections }) => collections)
        .map(({ name }) => outlineOf(check, baseline, name, { filter, most: MOST_LISTED })),
    [check, baseline, file.name, filter],
  );
  const entries = outlines
    .flatMap((outline) => outline.entries)
    .sort((one, other) => Number(one.isBuiltIn) - Number(other.isBuiltIn));
  const more = outlines.reduce((sum, outline) => sum + outline.more, 0);
  const current = entries.find(
    ({ collection, id }) => collection === subject?.collection && id === subject.id,
  );
  const goToFirst = (event: Event): void => {
    event.preventDefault();
    if (entries[0]) goToRecord(desk, entries[0]);
    setFilter("");
  };
  return (
    <>
      <h2 class="eyebrow">Records</h2>
      <form onSubmit={goToFirst}>
        <input
          id="find-record"
          class="field"
          type="search"
          aria-label="Find a record"
          placeholder="Find a record"
          autocomplete="off"
          value={filter}
          onInput={({ currentTarget }): void => setFilter(currentTarget.value)}
        />
      </form>
      <ul class="rows records" onKeyDown={moveByArrows}>
        {entries.map((entry) => (
          <RecordRow
            key={`${entry.collection} ${entry.id}`}
            entry={entry}
            isCurrent={entry === current}
            isTabStop={entry === (current ?? entries[0])}
            note={noteOn(entry, filter !== "")}
          />
        ))}
        {more > 0 && <li class="soft">and {more.toLocaleString("en")} more</li>}
        {entries.length === 0 && <li class="soft">None</li>}
      </ul>
    </>
  );
}

function noteOn({ status, isBuiltIn, collection }: OutlineEntry, isSearch: boolean): string | undefined {
  if (status !== "same") return status;
  return isSearch ? collection : isBuiltIn ? "built in" : undefined;
}

interface RecordRowProps {
  readonly entry: OutlineEntry;
  readonly isCurrent: boolean;
  readonly isTabStop: boolean;
  readonly note: string | undefined;
}

function RecordRow({ entry, isCurrent, isTabStop, note }: RecordRowProps): JSX.Element {
  const desk = useDesk();
  return (
    <li>
      <button
        type="button"
        ref={isCurrent ? reveal : undefined}
        aria-current={isCurrent}
        tabIndex={isTabStop ? 0 : -1}
        onClick={(): void => goToRecord(desk, entry)}
      >
        {entry.sprite ? (
          <Picture sprite={entry.sprite} />
        ) : (
          <Icon outline={COLLECTION_ICONS[entry.collection]} />
        )}
        <span class="name">{entry.name}</span> {note && <span class={`tag ${entry.status}`}>{note}</span>}
      </button>
    </li>
  );
}

function reveal(row: HTMLElement | null): void {
  requestAnimationFrame(() => row?.scrollIntoView({ block: "nearest" }));
}
