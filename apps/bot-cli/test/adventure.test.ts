import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lacksProgram, lacksReference, referencePath } from "@amulets/testing";
import { describe, expect, it } from "vitest";
import { amulets, writeFolder } from "./support/cli.js";

const adventure = (args: string[], input?: string) => amulets(["adventure", ...args], { input });
const json = async (...args: string[]) => JSON.parse((await adventure([...args, "--format", "json"])).stdout);

describe("our own adventure", () => {
  it("has no mistake and no warning", async () => {
    const { counts, diagnostics } = await json("check", "--goal", "Victory");
    expect(diagnostics).toEqual([]);
    expect(counts.rooms).toBeGreaterThanOrEqual(25);
  });

  it("can be won, by a solution that plays", async () => {
    const solved = await adventure(["solve", "--goal", "Victory"]);
    expect(solved).toMatchObject({ status: 0, stderr: expect.stringContaining("commands, proven shortest") });
    expect((await adventure(["play"], solved.stdout)).stdout).toMatch(/the boats turn for home\.\n$/);
  });

  it.skipIf(lacksProgram("dot"))("has a map that Graphviz draws", async () => {
    const { stdout } = await adventure(["check", "--format", "dot"]);
    expect(execFileSync("dot", ["-Tsvg"], { input: stdout, encoding: "utf8" })).toContain("LampRoom");
  });
});

describe("someone's own files", () => {
  const rooms = "Attic\nshort\nA \u001b[31mred attic.\n-----\nOUT: EXIT\n\nBarn\nshort\n-----\nUP: Attic\n";
  const folder = writeFolder({ "myrooms.TXT": rooms, "MyObjects.txt": "HAT\na hat\nAttic" });

  it.each([folder, join(folder, "My"), join(folder, "myrooms.TXT")])("are found from %s", async (prefix) => {
    expect((await json("check", prefix)).counts).toMatchObject({ rooms: 2, items: 1 });
  });

  it("play from a pipe as a transcript, with no escape sequence", async () => {
    const { stdout, status } = await adventure(["play", folder], "take hat\r\nout\r\nlook");
    expect([status, stdout.includes("\u001b")]).toEqual([0, false]);
    expect(stdout).toMatch(/attic\.\nThere is a hat here\.\n> take hat\nTaken\.\n> out\n$/);
  });

  it("exit 1 for an unreachable goal, with what blocks it", async () => {
    const { stdout, status } = await adventure(["solve", folder, "--goal", "Barn"]);
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/^Barn can't be reached\.\n.*myrooms\.TXT:7: no passage/),
    ]);
  });

  it("exit 1 with their mistakes, whatever the command", async () => {
    const broken = writeFolder({ "Rooms.txt": rooms.replace("UP: Attic", "UP: Atic") });
    expect(await adventure(["check", broken])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("did you mean 'Attic'?"),
    });
    expect(await adventure(["play", broken], "")).toMatchObject({ status: 1, stdout: "" });
  });

  it.each([
    [["check", join(folder, "Mi")], /did you mean .*my\?/],
    [["check", writeFolder({ "ARooms.txt": rooms, "BRooms.txt": rooms })], /holds 2 adventures/],
    [["solve", folder], /--goal/],
    [["solve", folder, "--goal", "barn"], /did you mean 'Barn'/],
  ])("exit 2 with one line for a wrong call: %#", async (args, message) => {
    const { status, stderr } = await adventure(args);
    expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringMatching(message)]]);
  });

  it("exit 3 on giving up", async () => {
    expect(await adventure(["solve", "--goal", "Victory", "--limit", "2"])).toMatchObject({
      status: 3,
      stdout: expect.stringMatching(/^Gave up/),
    });
  });
});

describe.skipIf(lacksReference())("the reference adventures", () => {
  const sample = (name: string) => referencePath("samples", name);

  it.each([
    ["adventure/Tiny", [4, 0, 12, 0, 0, 0, 0, 0]],
    ["adventure/Small", [12, 2, 39, 3, 1, 1, 4, 12]],
    ["adventure/Crowther", [77, 29, 201, 29, 1, 3, 12, 16]],
    ["adventure-numbered", [12, 2, 39, 2, 0, 1, 3, 9]],
  ])("%s has its known counts", async (name, expected) => {
    const { ok, counts } = await json("check", sample(name));
    expect([ok, Object.values(counts)]).toEqual([true, expected]);
  });

  it("the largest is won in 56 commands, and no fewer", async () => {
    const prefix = sample("adventure/Crowther");
    const { commands, provenShortest } = await json("solve", prefix, "--goal", "Victory");
    expect([commands.length, provenShortest]).toEqual([56, true]);
    const ending = /^Victory\n.*\n([\s\S]*?)-----/m.exec(readFileSync(`${prefix}Rooms.txt`, "utf8"))![1]!;
    for (const input of [
      commands.join("\n"),
      readFileSync(sample("adventure/crowther-walkthrough.txt"), "utf8"),
    ]) {
      expect((await adventure(["play", prefix], input)).stdout.slice(-ending.length)).toBe(ending);
    }
  });
});
