import { shippedBooks } from "@amulets/adventure";
import { loadBundle, loadRawFolder } from "../shared/site.js";
import { startPage } from "../shared/start-page.js";
import { AdventurePage } from "./adventure-page.js";
import { readShelf } from "./store.js";
import "./adventure.css";

const TITLES: ReadonlyMap<string, string> = new Map([["Ebb", "The Long Ebb"]]);

startPage(loadBundle, async () => {
  const shipped = shippedBooks(await loadRawFolder("adventures"), TITLES);
  // If storage fails, so will the first save, and the page says so then.
  const { books, lastBook } = await readShelf().catch(() => ({ books: [], lastBook: undefined }));
  return <AdventurePage books={[...shipped, ...books]} firstId={lastBook} />;
});
