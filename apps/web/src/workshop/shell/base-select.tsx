import type { Folder } from "@amulets/workshop";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useDesk } from "../desk.js";
import { Select } from "../parts/controls.js";

/** Chooses the game that a mod lies over, or that a whole game is compared with. */
export function BaseSelect(): JSX.Element {
  const { site, workshop, state } = useDesk();
  const { project, projects } = state;
  // It stays on offer, so that a choice can be taken back.
  const [first] = useState(project.base);
  const [chosen, setChosen] = useState(first ? "first" : "site");
  const options: { id: string; name: string; game?: Folder }[] = [
    ...(first ? [{ id: "first", name: `${first.name}, as it was`, game: first }] : []),
    { id: "site", name: `${site.bundle.title}, this site's game` },
    ...projects
      .filter(({ kind }) => kind === "game")
      .map((game) => ({ id: game.id, name: `${game.name}, as it is now`, game })),
  ];
  const choose = (id: string): void => {
    setChosen(id);
    workshop.setBase(options.find((option) => option.id === id)?.game);
  };
  return <Select label="Its base" value={chosen} options={options} onChange={choose} />;
}
