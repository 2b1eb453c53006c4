import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "./problem.js";

/** A server's address as a person would type it, made whole. Undefined if it is none. */
export function serverAddress(typed: string): string | undefined {
  const text = typed.trim().replace(/^ws(s?):/, "http$1:");
  try {
    const { protocol, href } = new URL(text.includes("://") ? text : `${location.protocol}//${text}`);
    return /^https?:$/.test(protocol) && !/\s/.test(text) ? href : undefined;
  } catch {
    return undefined;
  }
}

/** For a site that no world serves. It asks nothing of any server until it is given one. */
export function FindServer({ onFind }: { onFind: (server: string) => void }): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const server = serverAddress(String(new FormData(event.currentTarget).get("server")));
    if (server) onFind(server);
    else setProblem("That isn't an address. One looks like https://worlds.example.org/.");
  };
  return (
    <>
      <h2>Start a world</h2>
      <p class="soft">
        A shared world needs a server, and this site has none. Run this in a checkout of Amulets, then open
        the address that it prints.
      </p>
      <pre>npm run world</pre>
      <form onSubmit={submit}>
        <label for="server">Or give the address of one that is running</label>
        <input
          id="server"
          name="server"
          class="field"
          inputMode="url"
          autocapitalize="off"
          spellcheck={false}
          required
        />
        <button type="submit" class="button primary">
          List its worlds
        </button>
      </form>
      <Problem text={problem} />
    </>
  );
}
