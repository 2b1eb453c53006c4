import { type ComponentChild, render } from "preact";
import { CHANGES_PATH, type GameListing } from "./bundle.js";
import "./styles/base.css";

/** Draws what `open` gives into `#app`, or why it failed, and makes the site work offline. */
export async function startPage<Bundle extends GameListing>(
  load: () => Promise<Bundle>,
  open: (bundle: Bundle) => ComponentChild | Promise<ComponentChild>,
): Promise<void> {
  const root = document.getElementById("app")!;
  let page: ComponentChild;
  try {
    const bundle = await load();
    if (bundle.isLive) followChanges();
    page = await open(bundle);
    // The page works without it, as it must where a browser refuses service workers.
    setOffline(!bundle.isLive).catch(() => undefined);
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
  root.replaceChildren();
  render(page, root);
}

async function setOffline(isWanted: boolean): Promise<void> {
  if (isWanted) await navigator.serviceWorker.register("service-worker.js");
  else await (await navigator.serviceWorker.getRegistration())?.unregister();
}

function followChanges(): void {
  let shown: string | undefined;
  new EventSource(CHANGES_PATH).onmessage = ({ data }: MessageEvent<string>): void => {
    shown ??= data;
    if (data !== shown) location.reload();
  };
}
