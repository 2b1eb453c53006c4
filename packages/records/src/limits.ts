/** The most that is read. Anything past one of these is refused by name, before it costs time or memory. */
export const LIMITS = {
  fileBytes: 32 * 1024 * 1024,
  lineLength: 100_000,
  recordsInFile: 500_000,
  keysInFile: 2_500_000,
  differentKeys: 200_000,
  valueLength: 1_000_000,
  diagnostics: 1000,
  /** Past the diagnostics, errors are counted up to this, and then checking stops. */
  errorsCounted: 500_000,
  likeChain: 100,
  /** By `like` and `id = *`, in one collection. */
  copiedBytes: 64 * 1024 * 1024,
} as const;
