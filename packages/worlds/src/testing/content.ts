import type { WorldContent } from "../content/content.js";
import { type LoadResult, loadWorldContent } from "../content/load.js";

/** The tests' own content. Lines matter: tests name them. */
export const FILES: Readonly<Record<string, string>> = {
  "items.txtpb": `starting_weapon: 1
items {
  id: 1
  name: "Sabre"
  weapon { damage: 10 swing_ms: 200 hit_ms: 100 reach: 1.5 }
  look { model: "broadsword" length: 1.25 grip: 0.125 }
}
items { id: 2 name: "Maul" weapon { damage: 30 swing_ms: 1000 hit_ms: 500 reach: 1 } }
`,
  "monsters.txtpb": `kinds {
  id: 1
  name: "Bog Imp"
  level: 3
  max_health: 30
  experience: 60
  fight { damage: 5 swing_ms: 900 hit_ms: 650 reach: 1.2 sight: 3 leash: 4 wander: 0 }
  look { model: "imp" height: 1.6 }
}
spawns { kind: 1 land: "Meadows" x: 0 z: 5 }
camps { kind: 1 land: "Ashlands" count: 2 }
`,
  "npcs.txtpb": `kinds { id: 1 name: "Guard" look { color: 0x336699FF radius: 0.5 } }
kinds { id: 2 name: "Bard" talks: true lines: "One." lines: "Two." look { color: 0xAA00AAFF radius: 0.25 } }
spawns { kind: 1 land: "Meadows" x: 3 z: -2 yaw: -1 }
spawns { kind: 2 land: "Meadows" x: -3 z: -2 }
`,
};

/** A file's name without its ending, the text to find there, and what to put instead. */
export type Edit = readonly ["items" | "monsters" | "npcs", string | RegExp, string];

export function editedFiles(...edits: readonly Edit[]): Record<string, string> {
  const files = { ...FILES };
  for (const [stem, from, to] of edits) {
    const text = files[`${stem}.txtpb`]!;
    files[`${stem}.txtpb`] = text.replace(from, to);
    if (files[`${stem}.txtpb`] === text) throw new Error(`Replacing ${from} changed nothing in ${stem}.`);
  }
  return files;
}

export function loadEdited(...edits: readonly Edit[]): LoadResult {
  return loadWorldContent(editedFiles(...edits));
}

export function testContent(...edits: readonly Edit[]): WorldContent {
  const { content, diagnostics } = loadEdited(...edits);
  if (!content) throw new Error(diagnostics.map(({ message }) => message).join("\n"));
  return content;
}
