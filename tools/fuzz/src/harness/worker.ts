import { TARGETS } from "../targets/index.js";
import { runCases } from "./cases.js";

await runCases(TARGETS);
