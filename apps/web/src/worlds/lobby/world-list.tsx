import warning from "game-icon:hazard-sign";
import gate from "game-icon:magic-gate";
import type { WorldContent } from "@amulets/worlds";
import { type ListedWorld, listWorlds, refusalFor } from "@amulets/worlds/client";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../shared/icon.js";
import { Problem } from "./problem.js";
import { type Refusal, Refused } from "./refused.js";

interface Props {
  readonly server: string;
  readonly content: WorldContent;
  /** Why the player is back here, if a world sent them. */
  readonly notice: Refusal | undefined;
  readonly onPick: (world: ListedWorld) => void;
}

const REFRESH_MS: number = 3000;

export function WorldList({ server, content, notice, onPick }: Props): JSX.Element {
  const [worlds, setWorlds] = useState<readonly ListedWorld[]>();
  const [failure, setFailure] = useState<string>();
  const [refusal, setRefusal] = useState(notice);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isMounted = true;
    const refresh = async (): Promise<void> => {
      try {
        setWorlds(await listWorlds(server, content));
        setFailure(undefined);
      } catch (error) {
        setFailure(error instanceof Error ? error.message : String(error));
      }
      if (isMounted) timer = setTimeout(refresh, REFRESH_MS);
    };
    refresh();
    return (): void => {
      isMounted = false;
      clearTimeout(timer);
    };
  }, [server, content]);

  const pick = (world: ListedWorld): void => {
    const message = refusalFor(world);
    if (message === undefined) onPick(world);
    else setRefusal({ world, reason: "other-content", message });
  };
  return (
    <>
      <h2>Choose a world</h2>
      {!worlds && !failure && <p class="soft">Looking for worlds…</p>}
      {worlds?.length === 0 && <p class="soft">No world is open just now. This list keeps looking.</p>}
      <ul class="choices" aria-label="Worlds">
        {worlds?.map((world) => (
          <li key={`${world.url} ${world.name}`}>
            <button type="button" class={world.matches ? "" : "other"} onClick={(): void => pick(world)}>
              <Icon outline={gate} />
              <strong>{world.name}</strong>{" "}
              {!world.matches && (
                <span class="note">
                  <Icon outline={warning} /> other content
                </span>
              )}{" "}
              <span class="count">{countOf(world)}</span>
            </button>
          </li>
        ))}
      </ul>
      {refusal && <Refused refusal={refusal} server={server} />}
      <Problem text={failure && `${failure} This list keeps trying.`} />
    </>
  );
}

function countOf({ players, capacity }: ListedWorld): string {
  return `${players} ${players === 1 ? "player" : "players"}${capacity > 0 && players >= capacity ? ", full" : ""}`;
}
