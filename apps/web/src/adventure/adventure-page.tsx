import {
  type AdventureFile,
  type Book,
  describeOpening,
  isOwnBook,
  loadAdventure,
  openOver,
  withBooks,
} from "@amulets/adventure";
import { type Diagnostic, formatDiagnostic, LIMITS } from "@amulets/records";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { AskingButton } from "./asking-button.js";
import { keepBooks, readShelf, removeBook } from "./store.js";
import { Story } from "./story.js";

interface Props {
  readonly books: readonly Book[];
  readonly firstId: string | undefined;
}

export function AdventurePage({ books: firstBooks, firstId }: Props): JSX.Element {
  const [books, setBooks] = useState(firstBooks);
  const [bookId, setBookId] = useState(firstId);
  const [notice, setNotice] = useState("");
  const waiting = useRef<readonly AdventureFile[]>([]);
  const book = books.find(({ id }) => id === bookId) ?? books[0]!;
  const { adventure, diagnostics } = useMemo(() => loadAdventure(book.files), [book]);

  async function open(input: HTMLInputElement): Promise<void> {
    const picked = [...(input.files ?? [])];
    // So that choosing the same files again, after an edit, counts as a change.
    input.value = "";
    const chosen = await Promise.all(picked.map(readChosen));
    // Another tab may have opened more since this one last looked.
    const shelf = withBooks(books, (await readShelf().catch(() => undefined))?.books ?? []);
    const stillWaiting = waiting.current.filter((old) => !chosen.some(({ name }) => name === old.name));
    const opening = openOver([...chosen, ...stillWaiting], shelf);
    waiting.current = opening.waiting;
    const warning = await keepBooks(opening.books).then(
      () => "",
      () => " This browser won't keep your files, so open them again after a reload.",
    );
    setNotice(describeOpening(opening) + warning);
    setBooks(withBooks(shelf, opening.books));
    setBookId(opening.books[0]?.id ?? book.id);
  }

  async function remove(): Promise<void> {
    const outcome = await removeBook(book.id).then(
      () => `Removed ${book.title}.`,
      () => `This browser wouldn't remove ${book.title}, so it may be back after a reload.`,
    );
    setNotice(outcome);
    setBooks(books.filter(({ id }) => id !== book.id));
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
        {isOwnBook(book) && (
          <AskingButton
            label="Remove"
            question={`Remove ${book.title} and its saved game from this browser? Your own files aren't touched.`}
            onAgree={remove}
          />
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
        {adventure && <Story key={book.id} book={book} adventure={adventure} onNotice={setNotice} />}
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

async function readChosen(file: File): Promise<AdventureFile> {
  // One byte past the limit is enough for the file to be refused by name.
  const size = /\.(txt|dat)$/i.test(file.name) ? LIMITS.fileBytes + 1 : 0;
  return { name: file.name, content: new Uint8Array(await file.slice(0, size).arrayBuffer()) };
}
