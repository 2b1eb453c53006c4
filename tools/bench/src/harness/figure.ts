/** One row of the table. */
export interface Figure {
  /** What was measured. */
  readonly work: string;
  /** What it was measured beside. */
  readonly beside: string;
  readonly value: number;
  /** Default: "×". */
  readonly unit?: string;
  /** Default: "higher". */
  readonly better?: "higher" | "lower";
  readonly must?: number;
  readonly aim?: number;
  /** The measurements behind the value. */
  readonly detail?: string;
}

/** The default export of each file in src/benchmarks/. */
export type Benchmark = () => readonly Figure[] | Promise<readonly Figure[]>;
