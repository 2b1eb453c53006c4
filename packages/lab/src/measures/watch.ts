/** How a long job is stopped and followed. */
export interface Watch {
  /** Stops the job, which then reports on what was played and claims nothing that it had not yet shown. */
  readonly signal?: AbortSignal;
  /** Called after each run. */
  readonly onRun?: () => void;
}
