import skull from "game-icon:death-skull?file";
import pendant from "game-icon:gem-pendant?file";
import type { Page, PageId, Session } from "@amulets/session";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../shared/icon.js";
import { DescriptionView } from "../description-view.js";
import { BUTTON_ICONS } from "../play/button-icons.js";
import { ChoiceList } from "./choice-list.js";
import { SectionView } from "./section-view.js";

const EMBLEMS: Partial<Record<PageId, string>> = { death: skull, victory: pendant };

/** Any page but the title: a sheet over the run, or over the sea. */
export function PageView({ session, page }: { session: Session; page: Page }): JSX.Element {
  const { id, title, subtitle, sections, field, choices, detail, notice, canGoBack } = page;
  const sheet = useRef<HTMLDivElement>(null);
  const emblem = EMBLEMS[id];
  useLayoutEffect(() => {
    if (field) sheet.current!.querySelector("input")?.focus();
    else if (choices.length === 0 || page.focus < 0) sheet.current!.focus();
  }, [title]);

  // A stray tap beside the sheet must not answer the game's question, or hide how the run ended.
  const closesLightly = canGoBack && !emblem && !session.state.play?.view.question;
  const back = (): void => session.send({ type: "back" });
  return (
    <div
      class={`veil veil-${id}`}
      onPointerUp={({ target, currentTarget }): void =>
        void (target === currentTarget && closesLightly && back())
      }
    >
      <div
        class={`page page-${id}`}
        ref={sheet}
        role="dialog"
        aria-modal="true"
        aria-labelledby="page-title"
        tabIndex={-1}
      >
        <div class="page-head">
          {emblem && <Icon outline={emblem} />}
          <h1 id="page-title">{title}</h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {sections.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          <div class="page-text" tabIndex={0}>
            <div>
              {sections.map((section, index) => (
                <SectionView key={index} {...section} />
              ))}
            </div>
          </div>
        )}
        {field && (
          <label class="page-field">
            <span class="eyebrow">{field.label}</span>
            <input
              type="text"
              class="field"
              inputMode={field.isNumeric ? "numeric" : "text"}
              autocomplete="off"
              value={field.text}
              onInput={(event): void => session.send({ type: "type", text: event.currentTarget.value })}
            />
          </label>
        )}
        {choices.length > 0 && (
          <div class={detail ? "page-choices with-detail" : "page-choices"}>
            <ChoiceList session={session} page={page} />
            {detail && (
              <div class="page-detail" aria-live="polite">
                <DescriptionView {...detail} />
              </div>
            )}
          </div>
        )}
        <p class={`page-notice tone-${notice?.tone ?? "plain"}`} role="status">
          {notice?.text}
        </p>
        {canGoBack && (
          <button type="button" class="button quiet page-close" aria-label="Close" onClick={back}>
            <Icon outline={BUTTON_ICONS.get("cancel")} />
          </button>
        )}
      </div>
    </div>
  );
}
