export { BotReport, type ReportedGame } from "./bot-report.js";
export { alignLeft, alignRight, terminalText, widest } from "./columns.js";
export { type Attack, formatHitsTable, type HitsRow, type HitsTable, hitsTable, hitsToKill } from "./hits.js";
export { type MeleeFigures, meleeFigures } from "./melee-figures.js";
export { swingsByOdds } from "./swings.js";
