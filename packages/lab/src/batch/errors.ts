/** Something asked of the lab that can't be done as asked. Its message is one line, for the person who asked. */
export class CallError extends Error {
  override readonly name: string = "CallError";
}
