// The pages that a run can do without. They are imported when one is asked for, so that a page starts with less script.
export { journalPage } from "../journal/journal-page.js";
export { helpPage } from "./help.js";
export { optionsPage } from "./options.js";
export { morguePage } from "./past-runs.js";
export { showScores } from "./scores.js";
