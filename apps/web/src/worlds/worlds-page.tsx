import type { IconLibrary } from "@amulets/renderers/icons";
import type { WorldContent } from "@amulets/worlds";
import type { ListedWorld, Visit } from "@amulets/worlds/client";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FindServer, serverAddress } from "./lobby/find-server.js";
import { Lobby } from "./lobby/lobby.js";
import { Login } from "./lobby/login.js";
import type { Refusal } from "./lobby/refused.js";
import { WorldList } from "./lobby/world-list.js";
import { PlayScreen } from "./play/play-screen.js";

type Step =
  | { readonly type: "list"; readonly notice?: Refusal }
  | { readonly type: "login"; readonly world: ListedWorld }
  | { readonly type: "play"; readonly visit: Visit };

/** The server that the link names, or else the one that served the page. A static site has neither. */
function knownServer(): string | undefined {
  const linked = new URLSearchParams(location.search).get("server");
  const own = document.querySelector<HTMLMetaElement>('meta[name="world-list"]')?.content;
  if (linked) return serverAddress(linked);
  return own ? new URL(own, location.href).href : undefined;
}

export function WorldsPage({ content, icons }: { content: WorldContent; icons: IconLibrary }): JSX.Element {
  const [step, setStep] = useState<Step>({ type: "list" });
  if (step.type === "play") return <PlayScreen visit={step.visit} icons={icons} />;

  const server = knownServer();
  const toList = (notice?: Refusal): void => setStep({ type: "list", notice });
  const enter = (visit: Visit): void => {
    visit.listen(
      (event) =>
        event.type === "closed" &&
        toList(event.reason === "left" ? undefined : { world: visit.world, ...event }),
    );
    setStep({ type: "play", visit });
  };
  return (
    <Lobby icons={icons} content={content}>
      {server === undefined ? (
        <FindServer onFind={(found): void => location.assign(`?${new URLSearchParams({ server: found })}`)} />
      ) : step.type === "login" ? (
        <Login world={step.world} content={content} onEnter={enter} onBack={toList} />
      ) : (
        <>
          <WorldList
            server={server}
            content={content}
            notice={step.notice}
            onPick={(world): void => setStep({ type: "login", world })}
          />
          {location.search.includes("server=") && (
            <p class="small">
              From {new URL(server).host}. <a href={location.pathname}>Use another server</a>
            </p>
          )}
        </>
      )}
    </Lobby>
  );
}
