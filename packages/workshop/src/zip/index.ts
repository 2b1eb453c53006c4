// The first release had these here.
export { checkZipSize, Refusal, readZip, writeZip } from "@amulets/content/zip";
