export { readGitFolder } from "./git-folder.js";
