import type { JSX } from "preact";
import { download, practice } from "../actions.js";
import { useDesk } from "../desk.js";
import { ClassSelect } from "../parts/controls.js";

/** What the designer must be told: whose mod this is, that it isn't being saved, or how something went. */
export function Banners(): JSX.Element {
  const desk = useDesk();
  const { workshop, state } = desk;
  const { visit, storage, project, check, isDeleted } = state;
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
          {check.partial.classes.length > 1 && <ClassSelect />}
          <button type="button" class="button small" onClick={(): void => workshop.keep()}>
            Keep a copy
          </button>
          <button type="button" class="button small" onClick={(): void => workshop.showKept()}>
            Back to my work
          </button>
        </div>
      )}
      {isDeleted && (
        <div class="strip error" role="alert">
          <p>
            <strong>{project.name} was deleted in another tab.</strong> It is gone when you leave it, unless
            you keep it or edit it.
          </p>
          <button type="button" class="button small" onClick={(): void => workshop.keep()}>
            Keep it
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
        <NoticeStrip />
      </div>
    </aside>
  );
}

export function NoticeStrip(): JSX.Element | null {
  const { workshop, state } = useDesk();
  const { notice } = state;
  if (!notice) return null;
  return (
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
  );
}
