import { expect, expectAccessible } from "./support/fixture.js";
import { button, editorOf, problemsOf, test, write } from "./support/workshop.js";

test.use({ reducedMotion: "reduce" });

test("new files start from examples, and terrain, a floor plan and an ability are seen and tried", async ({
  page,
  workshop: _,
}) => {
  await button(page, "terrain.txt").click();
  await button(page, "Start it with examples").click();
  await expect(editorOf(page)).toContainText("# [terrain]");
  await write(page, "[terrain]\nid = bog\nmove_time = 200\nfloors = 2 2\npatches = 2 2\nsize = 5 5\n");
  await expect(page.getByText("A step onto it takes 200% of a turn.")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: /^Floor 2 100%$/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, "With a monster").click();
  await expect(page.getByRole("region", { name: "In sight" })).toContainText("newt");
  for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("region", { name: "Hero" })).toContainText("Bog");
  await page.goBack();

  await button(page, "floors.txt").click();
  await write(page, "[floor]\nid = warren\nfloors = 2 2\ngenerator = grid\ngrid = 2 2\ndark_rooms = 100%\n");
  await button(page, "See one").click();
  await expect(page.getByText("A grid of rooms, with no vault, shaded where it is dark")).toBeVisible();
  await expect(button(page, "warren floor")).toBeVisible();
  await expect(button(page, /^bog ×/)).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Preview" }).click();
  await button(page, "game.txt").click();
  await write(page, "[game]\ntitle = <i>The Sett</i>\ndied = {hero} met {cause}.\n");
  await expect(page.getByRole("region", { name: "Title" })).toContainText("<i>The Sett</i>");
  await expect(page.getByText("The tinker met a newt.", { exact: true })).toBeVisible();
  await expect(problemsOf(page)).not.toContainText("game.txt");

  await button(page, "abilities.txt").click();
  await write(page, "[ability]\nid = dazzle\neffect = confuse\ncooldown = 9\n");
  await button(page, "Use it yourself").click();
  await expect(page.getByRole("region", { name: "Hero" })).toContainText(/dazzle/i);
});
