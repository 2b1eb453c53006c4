import { loadAdventure } from "@amulets/adventure";
import { type Diagnostic, formatDiagnostic } from "@amulets/records";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Book, booksIn } from "./shelf.js";
import { keepBooks } from "./store.js";
import { Story } from "./story.js";

interface Props {
  readonly books: readonly Book[];
  readonly firstId: string | undefined;
}

export function AdventurePage({ books: firstBooks, firstId }: Props): JSX.Element {
  const [books, setBooks] = useState(firstBooks);
  const [bookId, setBookId] = useState(firstId);
  const [notice, setNotice] = useState("");
  const book = books.find(({ id }) => id === bookId) ?? books[0]!;
  const { adventure, diagnostics } = useMemo(() => loadAdventure(book.files), [book]);

  async function open(input: HTMLInputElement): Promise<void> {
    const opened = await booksIn([...(input.files ?? [])]);
    // So that choosing the same files again, after an edit, counts as a change.
    input.value = "";
    if (opened.length === 0) {
      setNotice(
        "None of those is a rooms file. Choose one whose name ends in Rooms.txt or Adv.dat, with its items and synonyms.",
      );
      return;
    }
    setNotice("");
    await keepBooks(opened).catch(() =>
      setNotice("This browser won't keep your files, so open them again after a reload."),
    );
    setBooks([...books.filter(({ id }) => !opened.some((each) => each.id === id)), ...opened]);
    setBookId(opened[0]!.id);
  }

  return (
    <div class="adventure">
      <header>
        <a href="./">Amulets</a>
        <h1>{book.title}</h1>
        {books.length > 1 && (
          <select
            class="field"
            aria-label="Adventure"
            value={book.id}
            onChange={(event): void => setBookId(event.currentTarget.value)}
          >
            {books.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        )}
        <label class="button">
          Open your files
          <input
            class="visually-hidden"
            type="file"
            multiple
            accept=".txt,.dat"
            onChange={(event): Promise<void> => open(event.currentTarget)}
          />
        </label>
      </header>
      <main>
        <p class="notice" role="status">
          {notice}
        </p>
        {diagnostics.length > 0 && (
          <Findings diagnostics={diagnostics} isPlayable={adventure !== undefined} />
        )}
        {adventure && <Story key={book.id} bookId={book.id} adventure={adventure} onNotice={setNotice} />}
      </main>
    </div>
  );
}

function Findings({
  diagnostics,
  isPlayable,
}: {
  diagnostics: readonly Diagnostic[];
  isPlayable: boolean;
}): JSX.Element {
  return (
    <details class="findings panel" open={!isPlayable}>
      <summary>
        {isPlayable
          ? `Warnings: ${diagnostics.length}`
          : "These files have mistakes. Mend them, and open them again."}
      </summary>
      <pre>{diagnostics.map((diagnostic) => formatDiagnostic(diagnostic)).join("\n\n")}</pre>
    </details>
  );
}
