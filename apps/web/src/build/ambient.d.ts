declare module "game-icon:*" {
  const outline: string;
  export default outline;
}

/** Every page but the game's, as the build found them. */
declare const OTHER_PAGES: readonly import("../shared/bundle.js").Page[];

/** In the game's page only: the path of the script that reads content, and what a game has that says nothing. */
declare const LOADER_SCRIPT: string;
declare const USUAL_CONTENT: import("../loader/prepare.js").Usual;

declare module "part:*" {
  const files: Readonly<Record<number, unknown>>;
  export default files;
}
