import { join } from "node:path";
import { readReplay } from "@amulets/engine";
import { describe, expect, it } from "vitest";
import { releases } from "./releases.js";
import { SHELVES, Sitting, textsUnder } from "./sitting.js";

describe.each(releases)("a player's folder from $name", (release) => {
  const stored = textsUnder(release.path("home"));
  const { steps } = readReplay(release.text("play", "died.replay"));
  const sit = (shelf: (typeof SHELVES)[number], visit: (sitting: Sitting, home: string) => Promise<void>) =>
    release.inCopyOf(["home"], async (copy) => {
      const sitting = await Sitting.open(release, join(copy, "home"), shelf);
      await visit(sitting, join(copy, "home")).finally(() => sitting.session.close());
    });

  it("has options that hold, and keep every field when one changes", () =>
    sit(SHELVES[0]!, async (sitting, home) => {
      const old = JSON.parse(stored["options.json"]!);
      expect(sitting.session.state.options).toMatchObject(old.options);
      await sitting.send({ type: "set_options", options: { volume: 50 } });
      const { options, hintsGiven } = JSON.parse(textsUnder(home)["options.json"]!);
      expect(options).toMatchObject({ ...old.options, volume: 50 });
      expect([hintsGiven.length > 0, hintsGiven]).toEqual([true, old.hintsGiven]);
    }));

  describe.each(SHELVES)("under $game", (shelf) => {
    const own = Object.entries(stored).filter(([name]) => name.startsWith("old/") === (shelf.game === "old"));
    const textOf = (part: string) => own.find(([name]) => name.includes(part))![1];
    const { scores, ended } = JSON.parse(textOf("/scores.json"));

    it("shows its score, its morgue file and its replay", () =>
      sit(shelf, async (sitting) => {
        const [{ score, fate, turns, seed }] = scores;
        await sitting.choose("High scores");
        const rows = sitting.page.sections.flatMap(({ table }) => table?.rows ?? []);
        expect(rows.map(({ cells }) => cells)).toEqual([
          expect.arrayContaining([`${score}`, fate, `${turns}`]),
        ]);
        for (const label of ["Morgue files", fate, "Read the morgue"]) await sitting.choose(label);
        expect(sitting.page.sections[0]?.verbatim).toBe(textOf("/morgue/"));
        await sitting.send({ type: "back" });
        await sitting.choose("Watch the replay");
        await sitting.send({ type: "seek", position: 50 });
        expect(sitting.session.state.play).toMatchObject({ status: { seed }, watch: { position: 50 } });
      }));

    it("goes on with its run, which is scored beside the old one and has a whole replay", () =>
      sit(shelf, async (sitting, home) => {
        const { session } = JSON.parse(textOf("/save.json"));
        await sitting.choose("Continue");
        const { log, status } = sitting.session.state.play!;
        expect(log.map(({ text }) => text)).toEqual(expect.arrayContaining(session.log));
        expect(status.unscored).toBeUndefined();

        await sitting.play(steps.slice(readReplay(session.replay).steps.length));
        const written = Object.entries(textsUnder(home)).filter(([name, text]) => stored[name] !== text);
        const documents = written
          .filter(([name]) => name.endsWith(".json"))
          .map(([, text]) => JSON.parse(text));
        expect(documents.find(({ amulets }) => amulets === "scores")).toMatchObject({
          scores: [scores[0], { runId: session.id, score: scores[0].score }],
          ended: [...ended, session.id],
        });
        expect(documents.find(({ amulets }) => amulets === "replay")).toMatchObject(
          JSON.parse(textOf("/replays/")),
        );
      }));
  });
});
