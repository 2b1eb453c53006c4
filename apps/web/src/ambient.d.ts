declare module "game-icon:*" {
  const outline: string;
  export default outline;
}

/** In the game's page only: the path of the script that reads content, and what a game has that says nothing. */
declare const LOADER_SCRIPT: string;
declare const USUAL_CONTENT: import("@amulets/site/prepare").Usual;

declare module "part:*" {
  const files: Readonly<Record<number, unknown>>;
  export default files;
}
