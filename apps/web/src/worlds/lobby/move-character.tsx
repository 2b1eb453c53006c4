import type { JSX } from "preact";
import type { Character } from "./characters.js";

interface Props {
  readonly characters: readonly Character[];
  readonly onKey: (key: string) => void;
}

/** A browser keeps each address's storage apart, so a token gets to another address or device only by hand. */
export function MoveCharacter({ characters, onKey }: Props): JSX.Element {
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    onKey(String(new FormData(event.currentTarget).get("key")).trim());
  };
  return (
    <details class="move">
      <summary>Move a character</summary>
      <p class="small">
        Copy a key to keep it safe, or to play from another device or at a new address. Whoever has it owns
        the character.
      </p>
      {characters.map(({ name, token }) => (
        <label key={token}>
          {name}'s key
          <input
            class="field"
            readOnly
            value={token}
            onFocus={(event): void => event.currentTarget.select()}
          />
        </label>
      ))}
      <form onSubmit={submit}>
        <label for="key">Paste a key</label>
        <input
          id="key"
          name="key"
          class="field"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          required
        />
        <button type="submit" class="button">
          Use it
        </button>
      </form>
    </details>
  );
}
