export { Refusal } from "./files/refusal.js";
