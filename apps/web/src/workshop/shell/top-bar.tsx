import anvil from "game-icon:anvil";
import cloudDownload from "game-icon:cloud-download";
import help from "game-icon:help";
import openFolder from "game-icon:open-folder";
import playButton from "game-icon:play-button";
import share from "game-icon:share";
import type { WorkshopState } from "@amulets/workshop";
import type { JSX } from "preact";
import { Icon } from "../../shared/icon.js";
import { queryFor } from "../../shared/which-game.js";
import { download, practice } from "../actions.js";
import { useDesk } from "../desk.js";

export function TopBar(): JSX.Element {
  const desk = useDesk();
  const { site, state, show } = desk;
  const { project, base } = state;
  const actions = [
    { label: "Play", icon: playButton, act: (): void => practice(desk, "From floor 1") },
    { label: "Open", icon: openFolder, act: (): void => show({ dialog: "open" }) },
    { label: "Share", icon: share, act: (): void => show({ dialog: "share" }) },
    { label: "Download", icon: cloudDownload, act: (): void => void download(desk) },
    { label: "Help", icon: help, act: (): void => show({ dialog: "help" }) },
  ];
  return (
    <header class="top-bar">
      <a
        class="brand"
        href={`./${queryFor(site.bundle)}`}
        aria-label={`${site.bundle.title}: back to the game`}
      >
        <Icon outline={anvil} />
        <span>{site.bundle.title}</span>
      </a>
      <h1>Workshop</h1>
      <button
        type="button"
        class="button project-button"
        aria-haspopup="dialog"
        onClick={(): void => show({ dialog: "projects" })}
      >
        <span class="visually-hidden">Projects: </span>
        <strong>{project.name}</strong>{" "}
        <span class="soft">{project.kind === "mod" ? `a mod over ${base.name}` : "a whole game"}</span>
      </button>
      <p class="saved">{storageText(state)}</p>
      {actions.map(({ label, icon, act }) => (
        <button key={label} type="button" class="button quiet action" title={label} onClick={act}>
          <Icon outline={icon} />
          <span>{label}</span>
        </button>
      ))}
    </header>
  );
}

function storageText({ storage, visit, isDeleted }: WorkshopState): string {
  if (typeof storage === "object" || isDeleted) return "Not saved";
  if (storage === "unkept") return visit ? "Not kept yet" : "Edits are saved as you type";
  return storage === "saved" ? "Saved in this browser" : "Saving…";
}
