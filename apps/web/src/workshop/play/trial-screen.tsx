import { memoryStore, openSession, type Session, type Store } from "@amulets/session";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { browserHost, PLAYERS } from "../../game/browser/host.js";
import { GameScreen } from "../../game/game-screen.js";
import { type Trial, useDesk } from "../desk.js";
import { assetFinderOf } from "../host/assets.js";
import { Select } from "../parts/controls.js";
import { useModal } from "../parts/dialog.js";

/** Options last from one trial to the next. Nothing reaches the player's saves or scores. */
const store: Store = memoryStore();

/** The game's own screens, over the workshop. */
export function TrialScreen({ trial }: { trial: Trial }): JSX.Element {
  const { site, state, show } = useDesk();
  const [session, setSession] = useState<Session>();
  const findAsset = useMemo(() => assetFinderOf(state), [trial]);
  const leave = (): void => show({ trial: undefined });
  const dialog = useModal(leave);
  const { command, data, again } = trial;
  const playAs = (classId: string): void => show({ classId, trial: again?.(classId) });

  useLayoutEffect(() => {
    const host = { ...browserHost(), quit: leave };
    const opening = openSession({
      data,
      game: "trial",
      store,
      host,
      players: PLAYERS,
      skipsTitle: true,
    });
    setSession(undefined);
    dialog.current!.focus();
    void opening.then((opened) => {
      opened.send({ type: "set_options", options: { hints: false } });
      opened.send(command);
      setSession(opened);
    });
    return (): void => void opening.then((opened) => opened.close());
  }, [trial]);

  return (
    <dialog ref={dialog} class="trial" aria-label={trial.title} tabIndex={-1} onCancel={leave}>
      <div class="trial-bar">
        <button type="button" class="button" aria-label="← Back to the workshop" onClick={leave}>
          <span>
            ← Back<span class="if-wide"> to the workshop</span>
          </span>
        </button>
        <p>
          <strong>{trial.title}</strong>{" "}
          <span class="soft">
            {state.visit ? `Modded content: ${state.project.name}` : state.project.name} · unscored, and your
            save is left alone
          </span>
        </p>
        {command.type === "practice" && data.classes.length > 1 && (
          <div data-own-keys>
            <Select label="as" value={command.start.classId} options={data.classes} onChange={playAs} />
          </div>
        )}
        <button type="button" class="button" onClick={(): void => show({ trial: again?.() ?? { ...trial } })}>
          Again
        </button>
      </div>
      {session && <GameScreen session={session} data={data} icons={site.icons} findAsset={findAsset} />}
    </dialog>
  );
}
