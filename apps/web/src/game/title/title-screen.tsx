import type { Page, Session } from "@amulets/session";
import type { ComponentChildren, JSX } from "preact";
import { Lines } from "../description-view.js";
import { ChoiceList } from "../pages/choice-list.js";
import type { Story } from "../story.js";

interface Props {
  readonly session: Session;
  readonly page: Page;
  readonly title: string;
  readonly story: Story | undefined;
  readonly children: ComponentChildren;
}

export function TitleScreen({ session, page, title, story, children }: Props): JSX.Element {
  const premise = story?.premise ?? page.subtitle;
  return (
    <main class="title">
      <div class="title-words">
        {story && <p class="eyebrow">{story.place}</p>}
        <h1>{title}</h1>
        {premise && <p class="premise">{premise}</p>}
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
