/** Content that passed its checks, and still can't make a floor. The message says what to change. */
export class ContentError extends Error {
  override readonly name: string = "ContentError";
}
