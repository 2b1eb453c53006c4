import { loadBundle, loadRawFolder } from "../shared/site.js";
import { startPage } from "../shared/start-page.js";
import { AdventurePage } from "./adventure-page.js";
import { shippedBooks } from "./shelf.js";
import { readShelf } from "./store.js";
import "./adventure.css";

startPage(loadBundle, async () => {
  const shipped = shippedBooks(await loadRawFolder("adventures"));
  // If storage fails, so will the first save, and the page says so then.
  const { books, lastBook } = await readShelf().catch(() => ({ books: [], lastBook: undefined }));
  return <AdventurePage books={[...shipped, ...books]} firstId={lastBook} />;
});
