import { join } from "node:path";
import type { Character } from "@amulets/worlds";
import { expect, it } from "vitest";
import { releases } from "./releases.js";
import { textsUnder } from "./sitting.js";
import { visitWorld } from "./visit-world.js";

function charactersIn(folder: string): (Character & { tokenHash: string })[] {
  const files = Object.entries(textsUnder(folder)).filter(([name]) => name.endsWith(".json"));
  return files.flatMap(([, text]) => JSON.parse(text).characters);
}

it.each(releases)(
  "a world's characters from $name play on, and are written again with every field",
  (release) =>
    release.inCopyOf(["world"], async (copy) => {
      const saves = join(copy, "world", "saves");
      const old = charactersIn(saves);
      await visitWorld(release, saves, { name: "Third" }, () => true);
      expect(charactersIn(saves)).toMatchObject([...old, { name: "Third" }]);

      const { name, land, x, z, experience, weapon } = old.find((each) => each.experience > 0)!;
      const { scene } = await visitWorld(release, saves, release.json("world", "login.json"), () => true);
      expect(scene).toMatchObject({
        land: { name: land },
        self: { name, x: expect.closeTo(x, 1), z: expect.closeTo(z, 1), weapon: { id: weapon } },
        experience: { total: experience },
      });
    }),
);
