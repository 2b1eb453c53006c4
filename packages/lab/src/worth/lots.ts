/** In a study by groups, each thing is barred from one in this many of a run's trials. */
export const BARRED_ONE_IN: number = 6;

/**
 * Whether a thing is barred from one trial of a run. Lots are drawn for which trial of each six that is, so a run's
 * own luck falls alike on the trials with the thing and those without. They depend on nothing else.
 */
export function isBarred(
  run: { readonly seed: number; readonly classId: string },
  round: number,
  key: string,
): boolean {
  const lot = hashOf(`${run.seed} ${run.classId} ${Math.floor(round / BARRED_ONE_IN)} ${key}`);
  return lot % BARRED_ONE_IN === round % BARRED_ONE_IN;
}

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x2c1b3c6d);
    hash ^= hash >>> 15;
  }
  return Math.imul(hash, 0x297a2d39) >>> 8;
}
