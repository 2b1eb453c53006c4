import { useEffect, useRef, useState } from "preact/hooks";
import { openSave, type Save, writeSave } from "./store.js";

const NOT_SAVED: string = "This browser won't keep a save, so the game will start again after a reload.";

type Commands = readonly string[];

/** The commands typed in a book, kept across reloads. They are undefined until the save has been read. */
export function useSave(
  bookId: string,
  onNotice: (notice: string) => void,
): [Commands | undefined, (commands: Commands) => void] {
  const [commands, setCommands] = useState<Commands>();
  const revision = useRef(0);

  function adopt(save: Save): void {
    revision.current = save.revision;
    setCommands(save.commands);
  }

  useEffect(() => {
    openSave(bookId).then(adopt, () => {
      setCommands([]);
      onNotice(NOT_SAVED);
    });
  }, [bookId]);

  async function change(next: Commands): Promise<void> {
    setCommands(next);
    const newer = await writeSave(bookId, { revision: ++revision.current, commands: next });
    if (newer === undefined) return;
    adopt(newer);
    onNotice("This game has gone on in another tab. Here is where it now stands.");
  }

  return [commands, (next: Commands): void => void change(next).catch(() => onNotice(NOT_SAVED))];
}
