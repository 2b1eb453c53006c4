import { useEffect, useRef, useState } from "preact/hooks";
import { type Game, openSave, type Save, writeSave } from "./store.js";

const NOT_SAVED: string = "This browser won't keep a save, so the game will start again after a reload.";

/** The game in a book, kept across reloads. It is undefined until the save has been read. */
export function useSave(
  bookId: string,
  onNotice: (notice: string) => void,
): [Game | undefined, (game: Game) => void] {
  const [game, setGame] = useState<Game>();
  const revision = useRef(0);

  function adopt(save: Save): void {
    revision.current = save.revision;
    setGame(save);
  }

  useEffect(() => {
    openSave(bookId).then(adopt, () => {
      setGame({ commands: [] });
      onNotice(NOT_SAVED);
    });
  }, [bookId]);

  async function change(next: Game): Promise<void> {
    setGame(next);
    const newer = await writeSave(bookId, { ...next, revision: ++revision.current });
    if (newer === undefined) return;
    adopt(newer);
    onNotice("This game has gone on in another tab. Here is where it now stands.");
  }

  return [game, (next: Game): void => void change(next).catch(() => onNotice(NOT_SAVED))];
}
