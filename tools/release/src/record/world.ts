import type { Release } from "../stored/releases.js";
import { textsUnder } from "../stored/sitting.js";
import { visitWorld } from "../stored/visit-world.js";
import { type Files, jsonLines } from "./files.js";

/** A world's file with a newcomer and a character who has fought, and the latter's token. */
export function recordWorld(release: Release): Promise<Files> {
  return release.inCopyOf([], async (saves) => {
    await visitWorld(release, saves, { name: "Newcomer" }, () => true);
    const { token } = await visitWorld(
      release,
      saves,
      { name: "Kämpe" },
      ({ self, monsters, experience }, client) => {
        const [prey] = monsters
          .filter(({ health }) => health > 0)
          .sort((a, b) => a.level - b.level || a.id - b.id);
        if (prey) client.attack(prey.id);
        else client.walkTo({ x: 20, z: 20 });
        return experience.total > 0 && self.health > 0 && self.health < self.maxHealth;
      },
    );
    const files = Object.entries(textsUnder(saves)).map(([name, text]) => [`world/saves/${name}`, text]);
    return { ...Object.fromEntries(files), "world/login.json": jsonLines({ token }) };
  });
}
