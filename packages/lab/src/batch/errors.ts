import { ContentError } from "@amulets/engine";

/** Something asked of the lab that can't be done as asked. Its message is one line, for the person who asked. */
export class CallError extends Error {
  override readonly name: string = "CallError";
}

/** An error as it crosses from a thread or a machine, which would lose its class. */
export interface PackedError {
  readonly name: string;
  readonly message: string;
  readonly stack?: string;
}

export function packError(error: unknown): PackedError {
  if (!(error instanceof Error)) return { name: "Error", message: String(error) };
  return { name: error.name, message: error.message, stack: error.stack };
}

export function unpackError({ name, message, stack }: PackedError): Error {
  if (name === "CallError") return new CallError(message);
  if (name === "ContentError") return new ContentError(message);
  return Object.assign(new Error(message), { name, stack });
}
