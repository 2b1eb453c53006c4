import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { queryFor } from "../../shared/which-game.js";
import { download } from "../actions.js";
import { useDesk } from "../desk.js";
import { Dialog } from "../parts/dialog.js";
import { MOD_KEY } from "../parts/words.js";

export function ShareDialog(): JSX.Element {
  const desk = useDesk();
  const { workshop, state, show } = desk;
  const link = useMemo(() => workshop.link(), [state.project]);
  const [outcome, setOutcome] = useState("");
  if ("refusal" in link) {
    const downloadInstead = (): void => {
      show({ dialog: undefined });
      void download(desk);
    };
    return (
      <Dialog title="Share">
        <p>There can't be a link to this: {link.refusal}.</p>
        <button type="button" class="button primary" onClick={downloadInstead}>
          Download the zip
        </button>
      </Dialog>
    );
  }

  const address = new URL(location.pathname + queryFor(desk.site.bundle) + link.fragment, location.href).href;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(address);
      setOutcome("Copied.");
    } catch {
      setOutcome(`The browser wouldn't copy it. Select the link and press ${MOD_KEY}+C.`);
    }
  };
  return (
    <Dialog title="Share">
      <p class="soft">
        The mod itself is in the link, so nothing is uploaded. Whoever opens it is told that it is modded
        content, and their own work is left alone.
      </p>
      <div class="controls">
        <input
          class="field grow"
          readOnly
          aria-label="Link"
          value={address}
          onFocus={({ currentTarget }): void => currentTarget.select()}
        />
        <button type="button" class="button primary" onClick={copy}>
          Copy
        </button>
      </div>
      <p role="status" class="soft">
        {outcome || (!state.check.data && "It has mistakes, so it can be opened but not played.")}
      </p>
    </Dialog>
  );
}
