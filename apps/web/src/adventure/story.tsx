import {
  type Adventure,
  type Book,
  CARRIED,
  type Ending,
  endingOf,
  playThrough,
  reflowed,
  sketchMap,
  withoutGo,
} from "@amulets/adventure";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { AskingButton } from "./asking-button.js";
import { CommandLine } from "./command-line.js";
import { RoomMap } from "./room-map.js";
import { useSave } from "./use-save.js";

interface Props {
  readonly book: Book;
  readonly adventure: Adventure;
  readonly onNotice: (notice: string) => void;
}

const ENDINGS: Readonly<Record<Ending, string>> = {
  won: "You have won",
  lost: "You have lost",
  quit: "You have given up",
  ended: "The end",
};

export function Story({ book: { id, edition }, adventure, onNotice }: Props): JSX.Element | null {
  const [game, setGame] = useSave(id, onNotice);
  const history = useMemo(() => {
    const all = playThrough(adventure, game?.commands ?? []);
    // After an edit, the game may end before its commands do.
    return all.slice(0, all.findIndex(({ state }) => state.isOver) + 1 || undefined);
  }, [adventure, game]);
  const commands = useMemo(() => history.flatMap(({ command }) => command ?? []), [history]);
  const transcript = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => transcript.current?.scrollTo(0, transcript.current.scrollHeight), [history]);
  if (game === undefined) return null;

  const { state } = history.at(-1)!;
  const ending = endingOf(adventure, history);
  const carried = adventure.items.filter((_, item) => state.places[item] === CARRIED);
  const undone = commands.length > 0 ? commands.slice(0, -1) : game.abandoned;
  const setCommands = (next: readonly string[]): void =>
    setGame({ commands: next, abandoned: game.abandoned, edition });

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
          {ending && <h2 class={ending}>{ENDINGS[ending]}</h2>}
        </div>
        {game.commands.length > 0 && game.edition !== edition && (
          <p class="replayed" role="alert">
            This adventure's files have changed. Your commands were played again in the new ones, and may have
            gone differently. Play on, undo, or start again.
          </p>
        )}
        <CommandLine
          earlier={commands}
          isOver={state.isOver}
          onCommand={(command): void => setCommands([...commands, withoutGo(adventure, command)])}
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
          <AskingButton
            label="Start again"
            question="Start again from the beginning? Undo will bring this game back."
            disabled={game.commands.length === 0}
            onAgree={(): void => setGame({ commands: [], abandoned: game.commands, edition })}
          />
        </div>
      </section>
    </div>
  );
}
