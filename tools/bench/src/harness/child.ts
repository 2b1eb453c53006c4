import type { Benchmark } from "./figure.js";

const { default: benchmark }: { default: Benchmark } = await import(process.argv[2]!);
// Exiting ends whatever the benchmark left open, such as warm threads.
process.send!(await benchmark(), () => process.exit(0));
