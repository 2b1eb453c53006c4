// Only ever imported dynamically, which gives the bots a script of their own.
export { classicPlayer, expertPlayer, novicePlayer } from "@amulets/bot";
