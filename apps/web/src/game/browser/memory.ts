// Small conveniences, which the game does without where a browser refuses storage.

type Span = "localStorage" | "sessionStorage";

let owner: string = "amulets";

/** From now on, keys begin with this name, which tells the game from others on the same host. */
export function rememberAs(name: string): void {
  owner = name;
}

export function recall(span: Span, key: string): string | undefined {
  try {
    return window[span].getItem(`${owner} ${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(span: Span, key: string, text: string): void {
  try {
    window[span].setItem(`${owner} ${key}`, text);
  } catch {
    // See above.
  }
}
