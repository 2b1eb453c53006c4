import { checksumOf, readReplay, verifyReplay } from "@amulets/engine";
import { expect, expectAccessible } from "./support/fixture.js";
import {
  button,
  download,
  expectTurn,
  heading,
  playByKeys,
  press,
  startRun,
  test,
} from "./support/playing.js";
import { findRun, smallData } from "./support/small-game.js";

test("a bot's winning run, played by its keys, ends as it does in Node", async ({ page }) => {
  const run = findRun("ranger", ({ game, actions }) => {
    const types = new Set<string>(actions.map(({ type }) => type));
    return (
      game.view.ending?.type === "won" &&
      actions.length < 130 &&
      ["fire", "use", "descend"].every((type) => types.has(type))
    );
  });
  await playByKeys(page, await startRun(page, run.start), run.actions);

  await expect(heading(page, "You have won")).toBeVisible();
  await expect(page.getByRole("row", { name: `Score ${run.game.view.score}` })).toBeVisible();
  await expect(page.getByText("Your best score yet!")).toBeVisible();
  await expectAccessible(page);
  const replay = readReplay(await download(page, "Export the replay"));
  expect(replay.steps.at(-1)?.checksum).toBe(checksumOf(run.game));
  expect(verifyReplay(smallData, replay).type).toBe("verified");

  await button(page, "Watch the replay").click();
  await expect(page.getByRole("slider")).toHaveAttribute("max", String(replay.steps.length));
  await button(page, "End").click();
  await expectTurn(page, run.game.view.turn);
});

test.describe(() => {
  test.use({ reducedMotion: "no-preference" });

  test("a death is scored and filed, and leaves no run to continue", async ({ page }) => {
    const run = findRun(
      "waif",
      ({ game, actions }) => game.view.ending?.type === "died" && actions.length < 20,
    );
    await playByKeys(page, await startRun(page, run.start), run.actions);
    await expect(heading(page, "You have died")).toBeVisible();
    await expect(page.getByText("Your best score yet!")).toBeVisible();
    await expectAccessible(page);

    await button(page, "Read the morgue file").click();
    await expect(page.locator("pre")).toContainText(/killed by a newt/i);
    await expectAccessible(page);

    await page.reload();
    await expect(button(page, "New game")).toBeVisible();
    await expect(button(page, "Continue")).toHaveCount(0);
    await press(page, "s");
    await expect(page.getByRole("row", { name: /Waif/ })).toContainText(String(run.game.view.score));
    await expectAccessible(page);
  });
});

test("a link has a bot play a seed, with its reasons, and the player can take over", async ({ page }) => {
  const run = findRun("witch", ({ actions }) => actions.length > 60);
  await page.goto(`./?seed=${run.start.seed}&class=witch&watch=classic`);
  await button(page, "Pause").click();
  const slider = page.getByRole("slider");
  await expect(slider).toHaveAttribute("max", String(run.actions.length));
  await slider.fill("30");
  await button(page, "Step").click();
  await expect(slider).toHaveValue("31");
  await expect(page.getByRole("list", { name: "Decisions" }).getByRole("listitem").last()).toHaveText(
    /Turn \d+ \w+/,
  );
  await expectAccessible(page);

  await button(page, "Take over").click();
  await expect(page.getByRole("region", { name: "Hero" })).toContainText("Unscored");
  await press(page, "Escape", "q");
  await expect(button(page, "New game")).toBeVisible();
  await expect(button(page, "Continue")).toHaveCount(0);
});
