import { type Adventure, CARRIED, playThrough, reflowed, sketchMap } from "@amulets/adventure";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CommandLine } from "./command-line.js";
import { RoomMap } from "./room-map.js";
import { useSave } from "./use-save.js";

interface Props {
  readonly bookId: string;
  readonly adventure: Adventure;
  readonly onNotice: (notice: string) => void;
}

export function Story({ bookId, adventure, onNotice }: Props): JSX.Element | null {
  const [commands, setCommands] = useSave(bookId, onNotice);
  /** The game that "Start again" put aside, which Undo brings back. */
  const [abandoned, setAbandoned] = useState<readonly string[]>();
  const history = useMemo(() => playThrough(adventure, commands ?? []), [adventure, commands]);
  const transcript = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => transcript.current?.scrollTo(0, transcript.current.scrollHeight), [history]);
  if (commands === undefined) return null;

  const { state } = history.at(-1)!;
  const carried = adventure.items.filter((_, item) => state.places[item] === CARRIED);
  const undone = commands.length > 0 ? commands.slice(0, -1) : abandoned;

  function startAgain(): void {
    setAbandoned(commands);
    setCommands([]);
  }

  return (
    <div class="story">
      <section class="page panel" aria-label="The story">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div class="transcript" role="log" aria-label="Transcript" tabIndex={0} ref={transcript}>
          {history.map(({ command, lines }, index) => (
            <div key={index} class="exchange">
              {command !== undefined && <p class="command">{command}</p>}
              <p>{reflowed(lines)}</p>
            </div>
          ))}
          {state.isOver && <h2>The end</h2>}
        </div>
        <CommandLine
          earlier={commands}
          isOver={state.isOver}
          onCommand={(command): void => setCommands([...commands, command])}
        />
      </section>
      <section class="margin" aria-label="Map and belongings">
        <RoomMap adventure={adventure} sketch={sketchMap(adventure, history)} here={state.room} />
        <div class="panel carried">
          <h2 class="eyebrow">Carrying</h2>
          <p>{carried.map(({ name }) => name).join(" · ") || "Nothing"}</p>
        </div>
        <div class="controls">
          <button
            type="button"
            class="button"
            disabled={undone === undefined}
            onClick={(): void => setCommands(undone!)}
          >
            Undo
          </button>
          <button type="button" class="button" disabled={commands.length === 0} onClick={startAgain}>
            Start again
          </button>
        </div>
      </section>
    </div>
  );
}
