export { BotReport, type ReportedGame } from "./bot-report.js";
export { terminalText } from "./columns.js";
export { type Attack, formatHitsTable, type HitsRow, type HitsTable, hitsTable } from "./hits.js";
