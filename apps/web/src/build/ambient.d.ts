declare module "game-icon:*" {
  const outline: string;
  export default outline;
}

/** Every page but the game's, as the build found them. */
declare const OTHER_PAGES: readonly import("../shared/bundle.js").Page[];
