/** The most that is read. Anything past one of these is refused by name, before it costs time or memory. */
export const LIMITS = {
  fileBytes: 32 * 1024 * 1024,
  lineLength: 100_000,
  recordsInFile: 500_000,
  keysInFile: 2_500_000,
  diagnostics: 1000,
  likeChain: 100,
} as const;
