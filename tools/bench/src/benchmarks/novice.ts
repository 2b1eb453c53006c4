import type { Figure } from "../harness/figure.js";
import { turnOfPlayer } from "../turn-of-player.js";

export default function benchmark(): Figure[] {
  // As many seeds as a comparison plays, since appraisal is paid for once in a batch.
  return [turnOfPlayer("novice", 200, 1.5)];
}
