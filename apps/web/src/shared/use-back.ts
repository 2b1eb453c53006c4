import { useLayoutEffect, useRef } from "preact/hooks";

interface Layer {
  readonly close: () => void;
}

/** The latest opened is last. Each has an entry in the browser's history. */
const layers: Layer[] = [];
/** How many of those entries lie behind the page. A reload keeps them. */
let entries: number = entriesIn(history.state);
/** While entries are being dropped: the address to keep. */
let keptAddress: string | undefined;

/**
 * While something is open over the page, the browser's Back calls `close` instead of leaving the site.
 * `open` may count layers that lie on one another; each Back then calls `close` once. `close` may refuse.
 */
export function useBack(open: boolean | number, close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  const count = Number(open);
  useLayoutEffect(() => {
    const own = Array.from({ length: count }, (): Layer => ({ close: () => latest.current() }));
    layers.push(...own);
    queueMicrotask(matchHistory);
    return (): void => {
      for (const layer of own) layers.splice(layers.indexOf(layer), 1);
      queueMicrotask(matchHistory);
    };
  }, [count]);
}

function entriesIn(state: { readonly layers?: number } | null): number {
  return state?.layers ?? 0;
}

function matchHistory(): void {
  if (keptAddress !== undefined) return;
  while (entries < layers.length) history.pushState({ layers: ++entries }, "");
  if (entries === layers.length) return;
  keptAddress = location.href;
  history.go(layers.length - entries);
}

addEventListener("popstate", ({ state }) => {
  entries = entriesIn(state);
  if (keptAddress === undefined) for (const layer of layers.slice(entries).reverse()) layer.close();
  else history.replaceState(state, "", keptAddress);
  keptAddress = undefined;
  // By then, what was closed has been drawn away.
  setTimeout(matchHistory);
});
