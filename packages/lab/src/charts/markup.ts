/** HTML or SVG that is safe to put in a page. Make it with `html`; `String(markup)` is its source. */
export class Markup {
  readonly #source: string;

  /** Only for source that the program wrote itself: nothing is escaped. */
  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}

/**
 * What may stand in a template. Text is escaped, lists are joined, and `false` and `undefined` are nothing.
 * @internal
 */
export type Content = Markup | string | number | false | undefined | readonly Content[];

/** @internal A template tag that keeps text as text, between tags and in quoted attributes. */
export function html(source: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return new Markup(source.reduce((done, part, index) => done + sourceOf(contents[index - 1]) + part));
}

/** Escapes text for HTML and XML alike. Characters that XML forbids even when escaped become U+FFFD. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character)
    .replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
}

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

function sourceOf(content: Content): string {
  if (content === undefined || content === false) return "";
  if (content instanceof Markup) return content.toString();
  return typeof content === "object" ? content.map(sourceOf).join("") : escapeMarkup(String(content));
}
