import { expect } from "./support/fixture.js";
import { button, editorOf, expectText, problemsOf, test, write } from "./support/workshop.js";

test("Enter ends the line after a whole value, and completes half of one", async ({ page, workshop: _ }) => {
  const start = "[monster]\nid = eft\n";
  for (const [before, last, keys, after] of [
    ["like = new", "t", ["Enter"], "like = newt\n"],
    ["traits = slow NEVER_FLEE", "S", ["Enter"], "traits = slow NEVER_FLEES\n"],
    ["traits ", "=", ["Enter"], "traits =\n"],
    ["like = bad", "g", ["Enter"], "like = badger"],
    ["like =", " ", ["ArrowDown", "Enter"], "like = newt"],
  ] as const) {
    await write(page, start + before);
    await page.keyboard.press("Escape");
    await page.keyboard.type(last);
    await expect(page.getByRole("option", { selected: true }).and(page.locator("li"))).toBeVisible();
    // For 75 ms after it opens, the list lets every key pass.
    await page.waitForTimeout(100);
    for (const key of keys) await page.keyboard.press(key);
    await expectText(page, start + after);
  }
});

test("picking a key under a later `id = *` leaves its value as it is", async ({ page, workshop: _ }) => {
  await write(page, "[monster]\nid = newt\n\n[monster]\nid = *\nhp += 100%\n");
  await editorOf(page).press("ControlOrMeta+Home");
  await button(page, "hp 8 was 4").click();
  await expectText(page, "[monster]\nid = newt\nhp = 4\n\n[monster]\nid = *\nhp += 100%\n");
  await page.keyboard.type("5");
  await expect(button(page, "hp 10 was 4")).toBeVisible();
});

test("problems are in line order, and what they stopped is forgotten with them", async ({
  page,
  workshop: _,
}) => {
  await write(page, "[monster]\nid = newt\nsight = x\nname = a # b\nhp = y\nnonsense\n");
  await expect(problemsOf(page).locator("code")).toHaveText(
    [3, 4, 5, 6].map((line) => `monsters.txt:${line}`),
  );
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toContainText("can't be played");
  await write(page, "# mended\n");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("Ctrl+P works on a Cyrillic layout, and under Caps Lock", async ({ page, context, workshop: _ }) => {
  const devTools = await context.newCDPSession(page);
  for (const key of ["з", "P"]) {
    await editorOf(page).click();
    const press = { key, code: "KeyP", windowsVirtualKeyCode: 80, modifiers: 2 };
    await devTools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...press });
    await expect(page.getByRole("searchbox")).toBeFocused();
  }
});

test("a shared mod is played as the class that it adds, and Back closes the trial and the dialogs", async ({
  page,
  workshop: _,
}) => {
  await button(page, "classes.txt").click();
  await write(page, "[class]\nid = delver\nlike = tinker\nname = delver\n");
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.goto(new URL("adventure.html", link).href);
  await page.goto(link);
  await expect(page.getByRole("alert").getByRole("combobox")).toHaveValue("delver");
  await page.setViewportSize({ width: 360, height: 740 });
  await button(page, "Play it").click();
  await expect(button(page, "Again")).toBeInViewport({ ratio: 1 });
  const trial = page.getByRole("dialog", { name: "From floor 1" });
  await expect(trial.getByRole("region", { name: "Hero" })).toContainText(/delver/i);
  await trial.getByRole("combobox").selectOption("pilgrim");
  await expect(trial.getByRole("region", { name: "Hero" })).toContainText(/pilgrim/i);
  await page.goBack();
  await expect(trial).toBeHidden();
  await expect(page.getByRole("alert")).toContainText("This is modded content");
  await page.goBack();
  await expect(page).toHaveURL(/adventure\.html$/);
});
