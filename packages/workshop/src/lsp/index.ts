export { type GameHost, gameDialect } from "./game-dialect.js";
