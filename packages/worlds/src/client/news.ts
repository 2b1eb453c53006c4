import type { ClientEvent } from "./events.js";
import { nameOf } from "./figures.js";
import type { Scene } from "./scene.js";

/** @internal */
export interface News {
  readonly text: string;
  readonly tone: "good" | "bad" | "plain";
}

/** @internal The line that an event is worth in the log, if any. */
export function newsOf(event: ClientEvent, { self, monsters }: Scene): News | undefined {
  const name = (id: number): string => {
    const monster = monsters.find((each) => each.id === id);
    return monster ? nameOf(monster) : "Something unseen";
  };
  switch (event.type) {
    case "arrived":
      return { text: `You step through the gate into the ${event.land}.`, tone: "plain" };
    case "experience":
      return { text: `You gain ${event.gained} experience.`, tone: "good" };
    case "level":
      return { text: `You reach level ${event.level}.`, tone: "good" };
    case "blow":
      if (!event.kills) return undefined;
      if (event.target === self.id) return { text: `${name(event.attacker)} strikes you down.`, tone: "bad" };
      if (event.attacker === self.id) return { text: `${name(event.target)} falls to you.`, tone: "plain" };
      return undefined;
    default:
      return undefined;
  }
}
