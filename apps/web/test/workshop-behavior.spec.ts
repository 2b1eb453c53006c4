import { expect, expectAccessible } from "./support/fixture.js";
import { button, editorOf, expectText, problemsOf, test, write } from "./support/workshop.js";

test("an effect is completed as it is typed, previewed, and followed to a built-in that is then changed", async ({
  page,
  workshop: _,
}) => {
  const option = (name: string) => page.getByRole("listbox").getByRole("option", { name, selected: true });
  const take = async (name: string) => {
    await expect(option(name)).toBeVisible();
    // For 75 ms after it opens, the list lets every key pass.
    await page.waitForTimeout(100);
    await page.keyboard.press("Enter");
  };
  await button(page, "statuses.txt").click();
  await write(page, "[stat]\nid = courage\n\n[status]\nid = chilled\nspeed = -50\ncolor = #9fd8ff\n");
  await button(page, "effects.txt").click();
  const start = "[give]\nid = chill\nthen = fireball\nstatus = ";
  await write(page, start);
  await page.keyboard.type("chi");
  await take("chilled");
  await page.keyboard.type("\nturns = 2*oth");
  await take("other");
  await page.keyboard.type("cou");
  await take("courage");
  await page.keyboard.type("+self.level");
  await take("level");
  await expectText(page, `${start}chilled\nturns = 2*other.courage+self.level\n`);
  await expect(page.getByText("Leaves you chilled for 2 * other.courage + self.level turns")).toBeVisible();
  await expect(button(page, "courage stat")).toBeVisible();
  await expect(problemsOf(page)).toContainText("where to aim");

  await editorOf(page).getByText("fireball", { exact: true }).click();
  await page.keyboard.press("ControlOrMeta+i");
  await expect(page.locator(".hover-help")).toContainText("to all within 2 steps");
  await page.keyboard.press("F12");
  await expect(page.getByText("built-in burst")).toBeVisible();
  await button(page, "radius 2").click();
  await page.keyboard.type("3");
  await expect(button(page, "radius 3 was 2")).toBeVisible();
  await expect(button(page, "chill effect")).toBeVisible();

  await button(page, "rules.txt").click();
  await write(page, "[rules]\n\n[combat]\nhits = 1d4 > 1\n");
  await expect(page.getByRole("row", { name: /badger/ })).toContainText("2.3 75% land");
  await expectAccessible(page);
});
