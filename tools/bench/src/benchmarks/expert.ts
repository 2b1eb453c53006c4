import type { Figure } from "../harness/figure.js";
import { turnOfPlayer } from "../turn-of-player.js";

export default function benchmark(): Figure[] {
  return [turnOfPlayer("expert", 40, 5)];
}
