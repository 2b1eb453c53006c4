import { packProject, type StoredProject } from "@amulets/workshop";
import { openWorkshop, packBytes } from "../stored/open-workshop.js";
import type { Release } from "../stored/releases.js";
import type { Files } from "./files.js";

const MOD: string = "# Zäh wie Leder 🦀\n[monster]\nid = *\nhp += 50%\n";
const PIXEL: string =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";

/** A game, a mod over it and a mod with a picture; and of the last, a link, a zip and a closing page's rescue. */
export async function recordWorkshop(release: Release): Promise<Files> {
  const stored = new Map<string, StoredProject>();
  const workshop = await openWorkshop(release, stored);
  workshop.start("game");
  workshop.edit("rules.txt", `# Our own.\n${workshop.state.project.files["rules.txt"]}`);
  workshop.startModOfGame();
  workshop.edit("monsters.txt", MOD);
  workshop.start("mod");
  workshop.rename("zäh");
  workshop.edit("monsters.txt", MOD);
  const link = workshop.link();
  if ("refusal" in link) throw new Error(link.refusal);
  const picture = new Uint8Array(Buffer.from(PIXEL, "base64"));
  await workshop.openFiles([{ path: "dot.png", size: picture.length, read: (): Uint8Array => picture }]);
  await workshop.sync();
  const zip = await packProject(workshop.state.project, async () => picture);
  workshop.edit("monsters.txt", `${MOD}sight += 1\n`);
  return {
    "workshop/projects.json": `${JSON.stringify([...stored.values()], packBytes, 1)}\n`,
    "workshop/link.txt": link.fragment,
    "workshop/download.zip": zip,
    "workshop/rescue.json": workshop.rescue()!,
  };
}
