import type { Command, Session, SessionState } from "@amulets/session";
import { useBack } from "../shared/use-back.js";

/** Makes the browser's Back close the session's pages one by one, and then end looking, aiming or watching. */
export function useGoingBack(session: Session): void {
  const { page } = session.state;
  useBack((page?.depth ?? 0) + Number(wayOutOfMode(session.state) !== undefined), () => {
    const { page, play } = session.state;
    // Going back from these wastes a scroll, which a stray swipe mustn't do.
    if (play?.view.question?.type === "aim" && !page) return;
    if (play?.view.question?.type === "identify") return;
    const command: Command | undefined = page ? { type: "back" } : wayOutOfMode(session.state);
    if (command) session.send(command);
  });
}

function wayOutOfMode({ play }: SessionState): Command | undefined {
  if (play === undefined || play.mode === "play" || play.mode === "busy") return undefined;
  return play.mode === "watch" ? { type: "watch", control: "leave" } : { type: "intent", intent: "menu" };
}
