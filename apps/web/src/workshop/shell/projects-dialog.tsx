import type { Project } from "@amulets/workshop";
import type { JSX } from "preact";
import { queryFor } from "../../shared/which-game.js";
import { useDesk } from "../desk.js";
import { offeredMod } from "../host/open-workshop.js";
import { DeleteButton } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { BaseSelect } from "./base-select.js";

export function ProjectsDialog(): JSX.Element {
  const { site, workshop, state, show } = useDesk();
  const { project, projects } = state;
  const { bundle } = site;
  const otherGames = bundle.games.filter(({ id }) => id !== bundle.game.id);
  const starts: (readonly [title: string, about: string, start: () => void])[] = [
    ["New mod", `Changes laid over ${bundle.title}`, (): void => workshop.start("mod")],
    ["Edit the whole game", "A copy of all its files", (): void => workshop.start("game")],
    ...bundle.optionalMods.map(
      ({ id }) =>
        [
          `Start from ${id}`,
          "A copy of that mod",
          (): void => workshop.start("mod", offeredMod(bundle, id)),
        ] as const,
    ),
  ];
  if (project.kind === "game") {
    starts.push(
      [`New mod over ${project.name}`, "As that game now stands", (): void => workshop.startModOfGame()],
      [
        "Make a mod of my changes",
        `All that differs from ${state.base.name}`,
        (): void => workshop.extractMod(),
      ],
    );
  }
  return (
    <Dialog title="Projects">
      <label class="labelled">
        <span>Name of this one</span>
        <input
          class="field grow"
          defaultValue={project.name}
          key={project.id}
          onChange={({ currentTarget }): void => workshop.rename(currentTarget.value)}
        />
      </label>
      <BaseSelect key={`base of ${project.id}`} />
      {projects.length > 0 && (
        <ul class="project-list">
          {projects.map((each) => (
            <ProjectRow key={each.id} project={each} />
          ))}
        </ul>
      )}
      <h3 class="eyebrow">Start another</h3>
      <div class="choices">
        {starts.map(([title, about, start]) => (
          <button
            key={title}
            type="button"
            class="choice"
            onClick={(): void => {
              show({ dialog: undefined });
              start();
            }}
          >
            <strong>{title}</strong> <span class="soft">{about}</span>
          </button>
        ))}
      </div>
      {otherGames.length > 0 && (
        <>
          <h3 class="eyebrow">Work on another game</h3>
          <div class="choices">
            {otherGames.map(({ id, title }) => (
              <a key={id} class="choice" href={location.pathname + queryFor(bundle, id)}>
                <strong>{title}</strong> <span class="soft">Its projects are kept apart from these</span>
              </a>
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}

function ProjectRow({ project }: { project: Project }): JSX.Element {
  const { workshop, state, show } = useDesk();
  const open = (): void => {
    show({ dialog: undefined });
    workshop.showKept(project.id);
  };
  return (
    <li>
      <button type="button" class="open" aria-current={project.id === state.project.id} onClick={open}>
        <strong>{project.name}</strong>{" "}
        <span class="soft">
          {project.kind === "game"
            ? "a whole game"
            : project.base
              ? `a mod over ${project.base.name}`
              : "a mod"}
        </span>
      </button>
      <DeleteButton name={project.name} onDelete={(): void => void workshop.remove(project.id)} />
    </li>
  );
}
