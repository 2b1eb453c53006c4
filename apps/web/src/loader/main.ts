export { prepareSource } from "./prepare.js";
