import { loadGame } from "@amulets/engine";
import { record } from "@amulets/testing/files";
import { expect, expectAccessible } from "./support/fixture.js";
import { button, download, expectTurn, openFile, press, startRun, test } from "./support/playing.js";
import { SMALL_GAME, smallData, writeFolder } from "./support/small-game.js";

test("a modded run is found again from the bare address, and its files open with the mod elsewhere", async ({
  context,
  serveSite,
}) => {
  const hard = writeFolder("hard", { "monsters.txt": record("monster", { id: "newt", hp: 9 }) });
  const offers = ["--data", writeFolder("small", SMALL_GAME), "--offer", hard];
  const [site, elsewhere] = await Promise.all([serveSite(...offers), serveSite(...offers)]);
  const first = await context.newPage();
  await first.goto(`${site}?seed=42&class=Ranger&mod=Hard`);
  await expectTurn(first, 0);
  await press(first, ".", "Escape", "q");
  await expect(button(first, "Continue")).toBeVisible();
  await first.close();

  const page = await context.newPage();
  const hero = page.getByRole("region", { name: "Hero" });
  await page.goto(site);
  await expect(button(page, "Continue with hard")).toContainText("Ranger, floor 1, turn 1");
  await expectAccessible(page);
  await button(page, "Continue with hard").click();
  await expect(hero).toContainText("Mods: hard");
  await page.reload();
  await expectTurn(page, 1);
  await press(page, "Escape");
  const save = await download(page, "Export the save");

  await page.goto(elsewhere);
  await openFile(page, save);
  await expect(hero).toContainText("Mods: hard");
  await expect(hero).not.toContainText("Unscored");
  await press(page, "Escape", "q", "n", "2", "g", "Escape", "q", "s");
  await button(page, "Morgue files and replays").click();
  await button(page, "gave up on floor 1").click();
  const replay = await download(page, "Export the replay");

  await page.goto(`${site}?mod=`);
  await openFile(page, replay);
  await expect(page.getByText("Replay of seed 42")).toBeVisible();
});

test("a second tab follows the first one's run, and neither undoes the other's options", async ({
  page,
  context,
}) => {
  const second = await context.newPage();
  await second.goto("./");
  await expect(button(second, "New game")).toBeVisible();
  await startRun(page, { seed: 42, classId: "ranger" });
  await button(second, "Options").click();
  await button(second, "Screen shake on").click();
  await press(second, "Escape");

  await press(page, ..."..........");
  await expect(button(second, "Continue")).toContainText("turn 10");
  expect(loadGame(smallData, await download(second, "Export the save")).game.view.turn).toBe(10);
  await press(page, "Escape", "o");
  await expect(button(page, "Screen shake off")).toBeVisible();
});

test("a reload after taking over a bot's run doesn't land in the saved one", async ({ page }) => {
  await startRun(page, { seed: 42, classId: "ranger" });
  await press(page, "Escape", "q", "w");
  await button(page, "Watch").first().click();
  await button(page, "Take over").click();
  await expect(page.getByRole("region", { name: "Hero" })).toContainText("Unscored");
  await page.reload();
  await expect(button(page, "Continue")).toBeVisible();
});
