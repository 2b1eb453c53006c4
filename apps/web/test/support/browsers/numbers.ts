import type { BrowserContext } from "@playwright/test";

/** Outside Chromium, `fill` would add its text to the end of a number, whose selection a script can't read. */
export async function emptyNumbersOnSelect(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    const { select } = HTMLInputElement.prototype;
    HTMLInputElement.prototype.select = function () {
      if (this.type === "number") this.value = "";
      select.call(this);
    };
  });
}
