import type { GameListing } from "@amulets/site";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBack } from "../../shared/use-back.js";
import { queryFor } from "../../shared/which-game.js";

interface Props {
  readonly listing: GameListing;
  readonly chosen: readonly string[];
  readonly onChoose: (mods: readonly string[]) => void;
}

/** What the title has besides the game: other games, mods, the site's other pages, and credits. */
export function TitleExtras({ listing, chosen, onChoose }: Props): JSX.Element {
  const { optionalMods: offered, game, games, pages } = listing;
  const otherGames = games.filter(({ id }) => id !== game.id);
  const [open, setOpen] = useState<"mods" | "credits">();
  const close = (): void => setOpen(undefined);
  return (
    <nav class="title-extras" aria-label="More">
      {otherGames.length > 0 && (
        <div class="other-games">
          {otherGames.map(({ id, title, premise, emblem }) => (
            <a key={id} class="button" href={`./${queryFor(listing, id)}`} title={premise}>
              {emblem && <img class="icon" src={emblem} alt="" />}
              Play {title === listing.title ? (editionOf(id) ?? title) : title}
            </a>
          ))}
        </div>
      )}
      {offered.length > 0 && (
        <button type="button" class="button quiet" onClick={(): void => setOpen("mods")}>
          Mods
        </button>
      )}
      {pages.map(({ href, title, description, isForEachGame }) => (
        <a
          key={href}
          class="button quiet"
          href={isForEachGame ? href + queryFor(listing) : href}
          title={description}
        >
          {title}
        </a>
      ))}
      <button type="button" class="button quiet" onClick={(): void => setOpen("credits")}>
        Credits
      </button>
      {open === "credits" && (
        <Sheet title="Credits" onClose={close}>
          <Credits />
        </Sheet>
      )}
      {open === "mods" && (
        <Sheet
          title="Mods"
          onClose={(form): void => {
            close();
            const mods = form.getAll("mod").map(String);
            if (mods.join("/") !== chosen.join("/")) onChoose(mods);
          }}
        >
          <p class="soft">Each set of mods keeps its own saved run and its own scores.</p>
          {offered.map(({ id, about }) => (
            <label key={id} class="mod">
              <input type="checkbox" name="mod" value={id} defaultChecked={chosen.includes(id)} />
              <span>
                <strong>{id}</strong> <span class="soft">{about}</span>
              </span>
            </label>
          ))}
        </Sheet>
      )}
    </nav>
  );
}

/** Editions share a title, and are told apart by their folders, as in "amulets-1". */
function editionOf(id: string): string | undefined {
  const number = /-(\d+)$/.exec(id)?.[1];
  return number && `edition ${number}`;
}

function Sheet(props: {
  title: string;
  onClose: (form: FormData) => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  const close = (): void => props.onClose(new FormData(dialog.current!.querySelector("form")!));
  useBack(true, close);
  return (
    <dialog ref={dialog} class="page own-sheet" aria-label={props.title} data-own-keys onClose={close}>
      <form method="dialog">
        <h2>{props.title}</h2>
        {props.children}
        <button type="submit" class="button primary">
          Done
        </button>
      </form>
    </dialog>
  );
}

function Credits(): JSX.Element {
  return (
    <>
      <p>
        The icons are from <a href="https://game-icons.net">game-icons.net</a>, by Lorc, Delapouite and the
        other contributors, under <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.{" "}
        <a href="licenses/icons.txt">Those used</a> are shown tinted and outlined.
      </p>
      <p>
        The type is IM Fell English; Alegreya Sans, by the Alegreya Sans Project Authors; and JetBrains Mono,
        by the JetBrains Mono Project Authors. All are under the{" "}
        <a href="licenses/fonts.txt">SIL Open Font License 1.1</a>.
      </p>
      <p>
        Sounds are synthesized by <a href="https://github.com/KilledByAPixel/ZzFX">ZzFX</a>, by Frank Force.
        The engine, Amulets, is under the MIT license, and the libraries in it under{" "}
        <a href="licenses/scripts.txt">their own</a>.
      </p>
    </>
  );
}
