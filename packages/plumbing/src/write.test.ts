import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { writeTree, writeWhole, writeWholeAsync } from "./write.js";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, renameSync: vi.fn(real.renameSync) };
});

function scratch() {
  const folder = fs.mkdtempSync(join(tmpdir(), "amulets-write-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(join(folder, "old"), "old");
  return folder;
}

describe.each([writeWhole, writeWholeAsync])("%o", (write) => {
  it.skipIf(process.platform === "win32")("writes through a link, and keeps the file's mode", async () => {
    const folder = scratch();
    fs.chmodSync(join(folder, "old"), 0o660);
    fs.symlinkSync("old", join(folder, "link"));
    await write(join(folder, "link"), "new");
    expect(fs.readFileSync(join(folder, "old"), "utf8")).toBe("new");
    expect(fs.statSync(join(folder, "old")).mode & 0o777).toBe(0o660);
    expect(fs.readdirSync(folder)).toEqual(["link", "old"]);
  });

  it("waits for a scanner to let go of the file", async () => {
    const path = join(scratch(), "old");
    for (const code of ["EPERM", "EBUSY", "EACCES"]) {
      vi.mocked(fs.renameSync).mockImplementationOnce(() => {
        throw Object.assign(new Error(code), { code });
      });
    }
    await write(path, "new");
    expect(fs.readFileSync(path, "utf8")).toBe("new");
  });
});

it("changes nothing, and leaves no draft or folder, if one file of several fails", () => {
  const folder = scratch();
  const files = Object.entries({ old: "new", "made/for/it": "new", "old/under-a-file": "new" });
  expect(() => writeTree(folder, files)).toThrow(`can't write ${join(folder, "old/under-a-file")}: `);
  expect(fs.readdirSync(folder)).toEqual(["old"]);
  expect(fs.readFileSync(join(folder, "old"), "utf8")).toBe("old");
});
