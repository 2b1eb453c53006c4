export { capitalized } from "@amulets/content";
export { describeAction } from "./actions.js";
export { describeEvents } from "./events.js";
export { anItem, itemName, verbOf } from "./items.js";
export { addToLog, ageLog, type LogLine, type Message, type Tone, textOfLine } from "./log.js";
export { CONDITIONS, explainEffect, wordsOfStatus } from "./magic.js";
export { counted, nameOfRecord, pluralOf, rangeText } from "./names.js";
export { describeHalt, describeRefusal } from "./refusals.js";
