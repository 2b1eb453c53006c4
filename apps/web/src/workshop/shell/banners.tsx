import type { JSX } from "preact";
import { download, practice } from "../actions.js";
import { useDesk } from "../desk.js";

/** What the designer must be told: whose mod this is, that it isn't being saved, or how something went. */
export function Banners(): JSX.Element {
  const desk = useDesk();
  const { workshop, state } = desk;
  const { visit, notice, storage, project } = state;
  return (
    <aside aria-label="Messages">
      {visit && (
        <div class="strip visit" role="alert">
          <p>
            <strong>This is modded content.</strong> The link holds {project.name}, a mod that someone else
            wrote. Your own work is untouched.
            {visit.isForAnotherGame &&
              " It was made for another version of the game, so it may play differently."}
          </p>
          <button
            type="button"
            class="button small primary"
            onClick={(): void => practice(desk, "From floor 1")}
          >
            Play it
          </button>
          <button type="button" class="button small" onClick={(): void => workshop.keep()}>
            Keep a copy
          </button>
          <button type="button" class="button small" onClick={(): void => workshop.showKept()}>
            Back to my work
          </button>
        </div>
      )}
      {typeof storage === "object" && (
        <div class="strip error" role="alert">
          <p>
            <strong>This browser isn't saving your work</strong> ({storage.failure}). Download it before you
            leave.
          </p>
          <button type="button" class="button small" onClick={(): void => void download(desk)}>
            Download it
          </button>
        </div>
      )}
      <div aria-live="polite">
        {notice && (
          <div class={`strip ${notice.tone}`} role={notice.tone === "error" ? "alert" : undefined}>
            <p>
              {notice.text}
              {notice.details?.slice(0, 8).map((detail) => (
                <code key={detail}>{detail}</code>
              ))}
            </p>
            <button type="button" class="button small quiet" onClick={(): void => workshop.tell(undefined)}>
              Dismiss
            </button>
          </div>
        )}
      </div>
    </aside>
  );
}
