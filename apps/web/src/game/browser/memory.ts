// Small conveniences, which the game does without where a browser refuses storage.

/** Tells this site from others on the same host. */
export const SITE_NAME: string = `amulets ${new URL(".", location.href).pathname}`;

type Span = "localStorage" | "sessionStorage";

export function recall(span: Span, key: string): string | undefined {
  try {
    return window[span].getItem(`${SITE_NAME} ${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(span: Span, key: string, text: string): void {
  try {
    window[span].setItem(`${SITE_NAME} ${key}`, text);
  } catch {
    // See above.
  }
}
