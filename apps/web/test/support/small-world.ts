import type { WorldFiles } from "./worlds.js";

export const STORY = "<img src=x> is not a picture.";

export function stillMonster(id: number, name: string, damage: number): string {
  return `
    kinds {
      id: ${id} name: "${name}" level: 3 max_health: ${damage > 1 ? 100_000 : 20} experience: 120
      fight { damage: ${damage} swing_ms: 500 hit_ms: 300 reach: 1.8 sight: 2 leash: 3 wander: 0 }
      look { model: "troll" height: 2 tint: 0x7FB069FF }
    }
    spawns { kind: ${id} land: "Meadows" x: -3 z: 2 }`;
}

export function smallWorld({ swordLength = 1, monsters = "" } = {}): WorldFiles {
  return {
    items: `
      starting_weapon: 1
      items {
        id: 1 name: "Sword"
        weapon { damage: 10 swing_ms: 400 hit_ms: 200 reach: 1.6 }
        look { model: "broadsword" length: ${swordLength} grip: 0.15 }
      }`,
    monsters,
    npcs: `
      kinds { id: 1 name: "<b>Bard</b>" talks: true look { color: 0xB78AE0FF radius: 0.5 } lines: "${STORY}" }
      spawns { kind: 1 land: "Meadows" x: 0 z: -3 }`,
  };
}
