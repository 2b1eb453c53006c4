import { choice, collection, type Infer, optional, recordType, snakeCase } from "@amulets/records";
import { questFields } from "../floors/quest.js";
import { assetPath, tileField } from "../kinds/common.js";
import { floorNamesField, phrase, sentence } from "./fields.js";

/** The built-in players. A closed list, so that content can never name code to run. */
const PLAYERS = {
  classic: "The original game's bot: it fights all that it meets, and uses few kinds of item.",
  expert: "It plans its fights, and saves its supplies for danger.",
  novice: "An ordinary person's first weeks: it uses whatever plainly helps, and doesn't plan.",
} as const;

const record = recordType(
  "game",
  {
    title: phrase("Its name. Without it, Amulets.", 60),
    tagline: phrase("A few words above the title.", 80),
    premise: phrase("A sentence or two under the title. Without it, the count of floors and prizes.", 400),
    tile: optional({
      ...tileField,
      help: "The name of its emblem in tiles.txt: for the list of games, and for the title if it has no picture.",
    }),
    picture: optional(
      assetPath(
        /\.(png|svg|webp|gif|jpe?g)$/i,
        "a .png, .svg, .webp, .gif or .jpg",
        "A picture in the game's folder. It stands beside the title, on a horizon two thirds of the way down it.",
      ),
    ),
    floorNames: floorNamesField,
    prize: phrase("What one of its prizes is called. Without it, the name of the item `amulet`.", 40),
    prizes: phrase("What several are called. Without it, the prize with an s.", 40),
    classPrompt: phrase("The question over the choice of a class.", 60),
    goal: sentence(
      "How to win, for the log's first line and the help. Without it, it is told from the rules.",
    ),
    wonTitle: phrase("The heading of a victory.", 60),
    won: sentence("The words of a victory.", "hero", "class", "floor"),
    diedTitle: phrase("The heading of a death.", 60),
    died: sentence("The words of a death.", "hero", "class", "floor", "cause"),
    player: optional(
      choice(PLAYERS, {
        help: "The built-in player that measures it, unless a command or a goal names another. Without it, classic.",
      }),
    ),
    ...questFields,
  },
  { help: "What the game is called, what it is about, and how it is won.", spelling: snakeCase },
);

export const game = collection("game", [record], { isSingle: true });

/** The `[game]` of game.txt. */
export type GameIdentity = Infer<typeof record>;
