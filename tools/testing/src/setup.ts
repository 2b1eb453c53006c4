import { configureGlobal } from "fast-check";

// A property test fails every time or never. Set AMULETS_TEST_SEED to try other cases.
configureGlobal({ seed: Number(process.env.AMULETS_TEST_SEED ?? 1) });
