import { execFile } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { GAME_FILES, MANIFEST_FILE } from "@amulets/content";
import { lacksProgram, repoRoot } from "@amulets/testing";
import { expect, it } from "vitest";
import { amulets, cliPath, writeFolder } from "./support/cli.js";
import { smallGame, smallGameFiles } from "./support/small-game.js";

const page = readFileSync(join(repoRoot, "docs", "editors.md"), "utf8");

/** Opens a file that has a mistake, mends it, and renames the monster under the cursor. */
const SITTING = `
local function wait(condition) assert(vim.wait(120000, condition, 10), "nothing came") end
local ok, failure = pcall(function()
  vim.cmd("edit monsters.txt")
  wait(function() return #vim.diagnostic.get(0) > 0 end)
  local problem = vim.diagnostic.get(0)[1]
  io.stdout:write(problem.message, "\\n")
  vim.api.nvim_buf_set_text(0, problem.lnum, problem.col, problem.lnum, problem.end_col, { "moth" })
  wait(function() return #vim.diagnostic.get(0) == 0 end)
  vim.api.nvim_win_set_cursor(0, { problem.lnum + 1, problem.col + 1 })
  vim.lsp.buf.rename("miller")
  wait(function() return vim.api.nvim_get_current_line():find("miller") ~= nil end)
  vim.cmd("silent wall")
end)
if not ok then io.stdout:write(failure) end
vim.cmd("qall!")
`;

it("lists every file of a game in each editor's lines", () => {
  const names = [...GAME_FILES.map(({ name }) => name), MANIFEST_FILE].map((name) =>
    name.replace(".txt", ""),
  );
  const lists = [...page.matchAll(/\{([\w,]+)\}\.txt/g)].map(([, list]) => list!.split(",").sort());
  expect(lists).toEqual([names.toSorted(), names.toSorted()]);
});

it.skipIf(lacksProgram("nvim"))(
  "is driven by Neovim, set up as the docs say, from opening a file to a rename",
  async () => {
    const monsters = `${smallGameFiles["monsters.txt"]}[monster]\nid = hawk\nname = 🦋 sphinx tête de mort\nlike =\u00a0motth\n`;
    const game = smallGame({
      "monsters.txt": monsters.replaceAll("\n", "\r\n"),
      "balance.txt":
        "# é\r\n[goal]\r\nid = soft\r\nmeasure = hits_to_kill\r\nbetween = 1 9\r\nmonster =\u00a0moth\r\n",
    });
    const home = writeFolder({
      "init.lua": /^```lua\n(.*?)^```/ms.exec(page)![1]!,
      "sitting.lua": SITTING,
      amulets: `#!/bin/sh\nexec "${process.execPath}" "${cliPath}" "$@"\n`,
    });
    chmodSync(join(home, "amulets"), 0o755);
    const env = { PATH: [home, process.env.PATH].join(delimiter), HOME: home };
    const words = [
      "--headless",
      "-n",
      "-i",
      "NONE",
      "-u",
      join(home, "init.lua"),
      "-S",
      join(home, "sitting.lua"),
    ];
    const { stdout } = await promisify(execFile)("nvim", words, { cwd: game, env });

    expect(stdout).toBe("no monster is called 'motth'\ndid you mean 'moth'?\n");
    const renamed = monsters.replace("id = moth", "id = miller").replace("motth", "miller");
    expect(readFileSync(join(game, "monsters.txt"), "utf8")).toBe(renamed.replaceAll("\n", "\r\n"));
    expect(readFileSync(join(game, "balance.txt"), "utf8")).toMatch(/monster =\u00a0miller\r\n$/);
    expect(await amulets(["check", game, "--format", "plain"])).toMatchObject({ status: 0, stdout: "" });
  },
);
