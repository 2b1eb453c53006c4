// The first release had these here.
export { Refusal, readZip, writeZip } from "@amulets/content/zip";
