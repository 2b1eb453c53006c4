import type { Story } from "@amulets/content";
import type { Page, Session } from "@amulets/session";
import type { ComponentChildren, JSX } from "preact";
import { Lines } from "../description-view.js";
import { ChoiceList } from "../pages/choice-list.js";

interface Props {
  readonly session: Session;
  readonly page: Page;
  readonly story: Story;
  readonly children: ComponentChildren;
}

export function TitleScreen({ session, page, story, children }: Props): JSX.Element {
  const { title, tagline, premise } = story;
  return (
    <main class="title">
      <div class="title-words">
        {tagline && <p class="eyebrow">{tagline}</p>}
        <h1>{title}</h1>
        <p class="premise">{premise}</p>
      </div>
      <div class="page-notice">
        {page.sections.map(({ lines = [] }, index) => (
          <Lines key={index} lines={lines} />
        ))}
      </div>
      <ChoiceList session={session} page={page} />
      <p class={`page-notice tone-${page.notice?.tone ?? "plain"}`} role="status">
        {page.notice?.text}
      </p>
      {children}
    </main>
  );
}
