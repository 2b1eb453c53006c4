import { writeZip } from "@amulets/content/zip";
import type { Locator, Page } from "@playwright/test";
import { smallGame } from "../../../packages/workshop/src/small-game.test-support.js";
import { expect, expectAccessible } from "./support/fixture.js";
import {
  button,
  editorOf,
  expectSameFigures,
  openFile,
  problemsOf,
  test,
  typeOver,
  write,
} from "./support/workshop.js";

const NEWT = "[monster]\nid = newt\nhp = 20\ndamage = 6 9\n";

/** Presses Tab until the focus is there, as someone with no mouse would. */
async function tabTo(page: Page, target: Locator, key = "Tab") {
  await target.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reached ${target}`);
}

test("a typo is mended, the monster fought, and the change measured as the command line measures it", async ({
  page,
  workshop: _,
}) => {
  await write(page, `${NEWT}traits = never_flees regenrates\n`);
  const faultyLine = page.locator(".cm-line.has-error");
  await expect(faultyLine).toContainText(/^traits = .*unknown trait 'regenrates'/);
  await expect(problemsOf(page)).toContainText("monsters.txt:5");
  await expect(button(page, "Fight it")).toBeDisabled();
  await expectAccessible(page);

  await faultyLine.getByText("Use regenerates").click();
  await expect(problemsOf(page)).toContainText("No mistakes");
  await expect(page.getByRole("row", { name: /^pilgrim/ })).toContainText(/3\.\d blows was 16\.2/);

  await button(page, "Fight it").click();
  const room = page.getByRole("dialog", { name: "Test room: newt" });
  await expect(async () => {
    await page.keyboard.press(".");
    await expect(room.getByRole("log")).toContainText(/The newt hits you for [5-8]/, { timeout: 200 });
  }).toPass({ intervals: [0] });
  await button(page, "← Back to the workshop").click();

  await page.getByRole("tab", { name: "Measure" }).click();
  await typeOver(page.getByLabel("Seeds"), "20");
  await typeOver(page.getByLabel("From seed"), "77");
  await button(page, "Compare").click();
  await expect(page.getByRole("tabpanel").getByRole("status")).toContainText("Overall: harder");
  await expect(page.getByRole("table", { name: "What differs" })).toContainText(/monster\.newt\.hp\d+ → \d+/);
  await expect(
    page.getByText("amulets compare 20 77 --data my-mod.zip/.base/burrow --mod my-mod.zip"),
  ).toBeVisible();
  await expectAccessible(page);

  const inBrowser = await expectSameFigures(page);

  const { seed, candidate } = inBrowser.turnedRuns[0];
  await button(page, new RegExp(`^Watch seed ${seed} in your version`))
    .first()
    .click();
  const watched = page.getByRole("dialog", { name: `Seed ${seed} in your version` });
  await expect(watched).toContainText(`classic plays seed ${seed}`);
  await expect(async () => {
    await page.keyboard.press("End");
    await expect(watched).toContainText(new RegExp(`${candidate.cause} on floor ${candidate.floor}`), {
      timeout: 500,
    });
  }).toPass();

  const databases = await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  expect(databases).toEqual([expect.stringMatching(/^amulets-workshop /)]);
});

test("all of it works by keyboard alone", async ({ page, workshop: _ }) => {
  const { keyboard } = page;
  await tabTo(page, editorOf(page));
  await keyboard.press("ControlOrMeta+a");
  await keyboard.insertText("[monster]\nid = eft\nlike = newt\nsigt = 3\n");
  await keyboard.press("F8");
  await keyboard.press("ControlOrMeta+.");
  await expect(editorOf(page)).toContainText("sight = 3");
  await keyboard.press("ControlOrMeta+End");
  await keyboard.insertText("traits =");
  await keyboard.press("Control+Space");
  await expect(page.getByRole("option", { name: "venomous" })).toBeAttached();
  await expectAccessible(page);
  await keyboard.press("Escape");
  await keyboard.insertText(" venomous:2");
  await keyboard.press("Home");
  await keyboard.press("ControlOrMeta+i");
  await expect(page.locator(".hover-help")).toContainText("a list of traits");

  for (const key of ["ArrowUp", "ArrowUp", "End", "F12"]) await keyboard.press(key);
  await expect(editorOf(page)).toHaveAccessibleName("monsters.txt of the game, read only");
  await keyboard.press("Enter");
  await expect(editorOf(page)).toContainText(/venomous:2\[monster\]id += newt/);
  await keyboard.press("Escape");

  await keyboard.press("ControlOrMeta+Enter");
  await tabTo(page, button(page, "← Back to the workshop"), "Shift+Tab");
  await keyboard.press("Enter");
  await expect(editorOf(page)).toBeFocused();

  await keyboard.press("ControlOrMeta+p");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await keyboard.type("smo\n");
  await expect(page.getByRole("tabpanel")).toContainText("Chance in a whole run");

  await tabTo(page, page.getByRole("tab", { name: "Preview" }));
  await keyboard.press("ArrowRight");
  await tabTo(page, page.getByLabel("Floor", { exact: true }));
  await keyboard.type("3");
  await expect(page.getByRole("img", { name: /^Floor 3 of seed 1.*the vault sett/ })).toBeVisible();
  await expectAccessible(page);

  await tabTo(page, page.getByRole("tab", { name: "Floors" }), "Shift+Tab");
  await keyboard.press("ArrowRight");
  await tabTo(page, page.getByLabel("Player"));
  await keyboard.type("e");
  await tabTo(page, page.getByLabel("Seeds"));
  await keyboard.type("100000\n");
  await expect(page.getByText("until the last seed")).toBeVisible();
  await tabTo(page, button(page, "Stop"));
  await keyboard.press("Enter");
  await expect(page.getByRole("tabpanel")).toContainText(/by the expert player: stopped.*No verdict/);

  await tabTo(page, button(page, "Download"), "Shift+Tab");
  await Promise.all([page.waitForEvent("download"), keyboard.press("Enter")]);
});

test("work outlives a reload, a shared link, and damaged links and zips", async ({ page, workshop }) => {
  await write(page, "[monster]\nid = vole\nname = <b>shared</b>\n");
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  await write(page, NEWT);
  await page.reload();
  const expectOwnWork = () => expect(editorOf(page)).toHaveText(NEWT.replaceAll("\n", ""));
  await expectOwnWork();

  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("alert")).toContainText("This is modded content");
  await expect(page.getByRole("heading", { name: "<b>shared</b>" })).toBeVisible();
  await button(page, "Back to my work").click();
  await expectOwnWork();
  expect(page.url()).toBe(workshop);

  await page.goto(link.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("the link is damaged or cut short");
  await openFile(page, "cut.zip", writeZip({ "monsters.txt": NEWT }).slice(0, -30));
  await expect(page.getByRole("alert")).toContainText("Couldn't open cut.zip: the zip is damaged");
  await openFile(page, "huge.zip", writeZip({ "monsters.txt": new Uint8Array(32 * 1024 * 1024 + 1) }));
  await expect(page.getByRole("alert")).toContainText("monsters.txt is over the limit of 32 MiB");
  await expectOwnWork();
});

test("a folder opens as a whole game, in a narrow window", async ({
  page,
  workshop: _,
  game,
  browserName,
}) => {
  test.skip(browserName !== "chromium", "This browser's driver can't hand over a folder.");
  await write(page, NEWT);
  await page.setViewportSize({ width: 390, height: 780 });
  await button(page, "Open").click();
  await page.getByLabel("A folder").setInputFiles(game);
  await expect(page.getByText("Opened burrow as a whole game.")).toBeVisible();
  await button(page, "Files").click();
  await button(page, "vaults.txt").click();
  await write(page, smallGame.files["vaults.txt"]!.replace("#A.+", "#Ax+").trimEnd());
  await button(page, "Preview").click();
  await expect(page.getByRole("img", { name: /Faulty cells: row 2, column 3/ })).toBeVisible();
  await expectAccessible(page);

  await button(page, /^Projects: burrow/).click();
  await expectAccessible(page);
  await button(page, "my-mod a mod").click();
  await expect(editorOf(page)).toHaveText(NEWT.replaceAll("\n", ""));
});
