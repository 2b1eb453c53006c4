import type { CloseReason, ListedWorld } from "@amulets/worlds/client";
import type { JSX } from "preact";
import { Problem } from "./problem.js";

export interface Refusal {
  readonly world: ListedWorld;
  readonly reason: CloseReason;
  readonly message: string;
}

/** Why a world turned the player away and, if it has other content, the way to get that content. */
export function Refused({
  refusal: { world, reason, message },
  server,
}: {
  refusal: Refusal;
  server: string;
}): JSX.Element {
  if (reason !== "other-content") return <Problem text={message} />;
  const home = new URL(".", world.url.replace(/^ws/, "http"));
  const isHere = home.origin === location.origin;
  // A world's page only ever has that world's content, but a static site's may have been updated.
  const mayBeStale = isHere || new URL(server).origin !== location.origin;
  return (
    <>
      <Problem text={mayBeStale ? `${message} Reload the page to get the latest.` : message} />
      {mayBeStale && (
        <button type="button" class="button primary" onClick={(): void => location.reload()}>
          Reload
        </button>
      )}
      {!isHere && (
        <a class="button" href={home.href}>
          Open {world.name}'s own page
        </a>
      )}
    </>
  );
}
