import { expect, expectAccessible, test } from "./support/fixture.js";

test("the title opens from a sub-path", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Amulets", level: 1 })).toBeVisible();
  await expectAccessible(page);
});
