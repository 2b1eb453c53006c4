import hood from "game-icon:cowled";
import { nameProblem, type WorldContent } from "@amulets/worlds";
import { cloakOf, shade } from "@amulets/worlds/canvas";
import { type ClientOptions, isToken, type ListedWorld, Visit } from "@amulets/worlds/client";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../shared/icon.js";
import { useBack } from "../../shared/use-back.js";
import {
  type Character,
  canKeepCharacters,
  charactersIn,
  claimFor,
  forgetCharacter,
  keepCharacter,
  straysOf,
} from "./characters.js";
import { MoveCharacter } from "./move-character.js";
import { Problem } from "./problem.js";
import type { Refusal } from "./refused.js";

interface Props {
  readonly world: ListedWorld;
  readonly content: WorldContent;
  readonly onEnter: (visit: Visit) => void;
  readonly onBack: (refusal?: Refusal) => void;
}

export function Login({ world, content, onEnter, onBack }: Props): JSX.Element {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<{ readonly text: string; readonly unknown?: Character }>();
  const [joining, setJoining] = useState<Visit>();
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => root.current?.querySelector<HTMLElement>(".choices button, #name")?.focus(), []);

  const join = (login: ClientOptions["login"], known?: Character): void => {
    if (joining) return;
    let visit: Visit;
    try {
      visit = new Visit(world, { content, login, WebSocket });
    } catch {
      setProblem({ text: `This browser won't connect to ${world.url} from this page.` });
      return;
    }
    setJoining(visit);
    setProblem(undefined);
    const stopListening = visit.listen((event) => {
      if (event.type === "token") keepCharacter(world, { name: name.trim().normalize(), token: event.token });
      if (event.type !== "playing" && event.type !== "closed") return;
      stopListening();
      setJoining(undefined);
      if (event.type === "playing") {
        keepCharacter(world, { name: visit.client.scene()!.self.name, token: visit.client.token! });
        onEnter(visit);
      } else if (event.reason === "other-content") onBack({ world, ...event });
      else setProblem({ text: event.message, unknown: event.reason === "wrong-token" ? known : undefined });
    });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const text = nameProblem(name);
    if (text === undefined) join({ name, newToken: claimFor(world, name) });
    else setProblem({ text });
  };
  const joinByKey = (token: string): void => {
    if (isToken(token)) join({ token });
    else setProblem({ text: "That isn't a whole key. One is 43 letters, digits, hyphens and underscores." });
  };
  const forget = (character: Character): void => {
    forgetCharacter(world, character);
    setProblem(undefined);
  };
  const back = (): void => {
    joining?.client.leave();
    onBack();
  };
  useBack(true, back);

  const characters = charactersIn(world);
  const unknown = problem?.unknown;
  return (
    <div class="login" ref={root}>
      <h2>Enter {world.name}</h2>
      {characters.length > 0 && (
        <ul class="choices" aria-label="Your characters">
          {characters.map((character) => (
            <li key={character.token}>
              <button type="button" onClick={(): void => join({ token: character.token }, character)}>
                <Icon outline={hood} color={shade(cloakOf(character.name))} />
                <strong>Continue as {character.name}</strong>
              </button>
            </li>
          ))}
        </ul>
      )}
      {straysOf(world).map((stray) => (
        <button
          key={stray.host + stray.token}
          type="button"
          class="button"
          onClick={(): void => join({ token: stray.token })}
        >
          Bring {stray.name} from {stray.host}
        </button>
      ))}
      <form onSubmit={submit}>
        <label for="name">{characters.length > 0 ? "Or name a new character" : "Name your character"}</label>
        <input
          id="name"
          class="field"
          value={name}
          autocomplete="off"
          spellcheck={false}
          onInput={(event): void => setName(event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {joining ? "Entering…" : "Enter"}
        </button>
      </form>
      <Problem text={problem?.text} />
      {unknown && (
        <button type="button" class="button" onClick={(): void => forget(unknown)}>
          Forget {unknown.name} for good
        </button>
      )}
      <p class="small">
        {canKeepCharacters()
          ? "There is no password: this browser keeps the key to your character."
          : "This browser refuses storage, so a character made here is lost when the page closes."}
      </p>
      <MoveCharacter characters={characters} onKey={joinByKey} />
      <button type="button" class="button quiet" onClick={back}>
        Back to the worlds
      </button>
    </div>
  );
}
