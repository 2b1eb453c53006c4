import { readFileSync } from "node:fs";
import type { StoredProject } from "@amulets/workshop";
import { describe, expect, it } from "vitest";
import { openWorkshop, unpackBytes } from "./open-workshop.js";
import { releases } from "./releases.js";

describe.each(releases)("the workshop's files from $name", (release) => {
  const projects: StoredProject[] = JSON.parse(release.text("workshop", "projects.json"), unpackBytes);
  const shelf = () => new Map(projects.map((each) => [each.id, each]));
  const shared = projects.find(({ project }) => Object.keys(project.assets).length > 0)!.project;

  it.each(projects)(
    "$project.name opens, loads, and is written again with every field",
    async ({ id, project }) => {
      const stored = shelf();
      const workshop = await openWorkshop(release, stored, { last: id });
      expect(workshop.state).toMatchObject({
        project,
        notice: undefined,
        projects: { length: projects.length },
      });
      expect(workshop.state.check.data).toBeDefined();
      workshop.rename("renamed");
      await workshop.sync();
      expect(stored.get(id)?.project).toMatchObject({ ...project, name: "renamed" });
    },
  );

  it("takes in what a closing page had no time to write", async () => {
    const text = release.text("workshop", "rescue.json");
    const [{ project }] = JSON.parse(text);
    expect(project.files).not.toEqual(shared.files);
    const { state } = await openWorkshop(release, shelf(), { last: shared.id, rescued: [text] });
    expect(state.project).toMatchObject({ ...shared, files: project.files });
  });

  it("opens a link", async () => {
    const workshop = await openWorkshop(release, new Map());
    workshop.openLink(release.text("workshop", "link.txt"));
    expect(workshop.state).toMatchObject({
      project: { name: shared.name, kind: "mod", files: { "monsters.txt": shared.files["monsters.txt"] } },
      visit: { isForAnotherGame: false },
    });
  });

  it("opens a download", async () => {
    const workshop = await openWorkshop(release, new Map());
    const zip = readFileSync(release.path("workshop", "download.zip"));
    await workshop.openFiles([{ path: `${shared.name}.zip`, size: zip.length, read: () => zip }]);
    const { name, kind, files, assets } = shared;
    expect(workshop.state.project).toMatchObject({ name, kind, files, assets });
  });
});
