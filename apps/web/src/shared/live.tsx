// Only a site that is served from its designer's folders fetches this.
import { CHANGES_PATH, type Finding, type LiveNews } from "@amulets/site";
import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import "./styles/live.css";

/** Why a change was left out, and how to have it all the same. */
export interface Holdup {
  readonly reason: string;
  force(): Promise<void>;
}

/** Brings the page up to date with the server, unless that would cost its user something. */
export type TakeChange = () => Promise<Holdup | undefined>;

async function reload(): Promise<undefined> {
  location.reload();
}

/** Has each change taken, one at a time, and shows mistakes over the page. */
export function followChanges(edition: string, takeChange: TakeChange = reload): void {
  const root = document.body.appendChild(document.createElement("div"));
  let taken = edition;
  let holdup: Holdup | undefined;
  let queue = Promise.resolve();
  const hear = async (news: LiveNews): Promise<void> => {
    if (news.edition !== taken) holdup = await takeChange();
    taken = news.edition;
    const force = async (): Promise<void> => {
      await holdup?.force();
      holdup = undefined;
      await hear(news);
    };
    const notice = (
      <Notice key={JSON.stringify(news)} mistakes={news.mistakes} reason={holdup?.reason} onForce={force} />
    );
    render(news.mistakes.length > 0 || holdup ? notice : null, root);
  };
  new EventSource(CHANGES_PATH).onmessage = ({ data }: MessageEvent<string>): void => {
    queue = queue.then(() => hear(JSON.parse(data))).catch(reload);
  };
}

interface NoticeProps {
  readonly mistakes: readonly Finding[];
  readonly reason: string | undefined;
  onForce(): void;
}

function Notice({ mistakes, reason, onForce }: NoticeProps): JSX.Element {
  const [isFolded, setFolded] = useState(false);
  const count = mistakes.length;
  const heading =
    count === 0
      ? "The run can't take this change"
      : `The content has ${count === 1 ? "a mistake" : `${count} mistakes`}`;
  return (
    <aside class="live-notice panel" aria-label="Your last change">
      <div class="heading" role="alert">
        <h2>{heading}</h2>
        <button type="button" class="button quiet" onClick={(): void => setFolded(!isFolded)}>
          {isFolded ? "Show" : "Hide"}
        </button>
      </div>
      {!isFolded && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do
        <section aria-label="Details" tabIndex={0}>
          {mistakes.map(({ text }, index) => (
            <pre key={index}>{text}</pre>
          ))}
          {count === 0 && <p>{reason}</p>}
          <p class="soft">The page goes on as it was, until you save a file again.</p>
          {count === 0 && (
            <button type="button" class="button" onClick={onForce}>
              Leave the run, and take the change
            </button>
          )}
        </section>
      )}
    </aside>
  );
}
