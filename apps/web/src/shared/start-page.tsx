import type { GameListing } from "@amulets/site";
import { type ComponentChild, render } from "preact";
import type { TakeChange } from "./live.js";
import "./styles/base.css";

/**
 * Draws what `open` gives into `#app`, or why it failed, and makes the site work offline. While a designer edits, each
 * change reloads the page, unless there is a `changeTaker`.
 */
export async function startPage<Bundle extends GameListing>(
  load: () => Promise<Bundle>,
  open: (bundle: Bundle) => ComponentChild | Promise<ComponentChild>,
  changeTaker?: () => Promise<TakeChange>,
): Promise<void> {
  let page: ComponentChild;
  try {
    const bundle = await load();
    const { edition } = bundle;
    page = await open(bundle);
    if (edition !== undefined) {
      const [{ followChanges }, takeChange] = await Promise.all([import("./live.js"), changeTaker?.()]);
      followChanges(edition, takeChange);
    }
    // The page works without it, as it must where a browser refuses service workers.
    setOffline(edition === undefined).catch(() => undefined);
  } catch (error) {
    page = (
      <main class="notice-page">
        <h1>This page couldn't start</h1>
        <p>{error instanceof Error ? error.message : String(error)}</p>
        <button type="button" class="button primary" onClick={(): void => location.reload()}>
          Try again
        </button>
      </main>
    );
  }
  showPage(page);
}

/** Draws a page in place of whatever was there. */
export function showPage(page: ComponentChild): void {
  const root = document.getElementById("app")!;
  render(null, root);
  root.replaceChildren();
  render(page, root);
}

async function setOffline(isWanted: boolean): Promise<void> {
  if (isWanted) await navigator.serviceWorker.register("service-worker.js");
  else await (await navigator.serviceWorker.getRegistration())?.unregister();
}
