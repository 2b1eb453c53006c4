export type { Checked, Dialect, Project } from "./dialect.js";
export { type ServerOptions, serveRecords } from "./serve.js";
