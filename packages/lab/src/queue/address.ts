import { CallError } from "../batch/errors.js";

export interface QueueAddress {
  /** Spelt as ioredis needs it: it would take `REDISS://` for plain text, and throw at a bare `%`. */
  readonly url: string;
  /** Where it leads, without the password. */
  readonly shown: string;
}

export function readAddress(given: string): QueueAddress {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  // An @ after the host means that part of a password was taken for the host.
  const isSound =
    url?.hostname &&
    /^rediss?:$/.test(url.protocol) &&
    /^(\/\d*)?$/.test(url.pathname) &&
    !`${url.search}${url.hash}`.includes("@");
  if (!isSound) {
    throw new CallError(
      "a queue's address looks like redis://HOST:PORT, or redis://USER:PASSWORD@HOST:PORT/DATABASE; " +
        "in a password, write # as %23, / as %2F and ? as %3F",
    );
  }
  url.username = escaped(url.username);
  url.password = escaped(url.password);
  return { url: url.href, shown: `${url.protocol}//${url.host}${url.pathname}` };
}

/** A `%` that starts no escape stands for itself. */
function escaped(text: string): string {
  return text.replace(/(%[\da-f]{2})+|%/gi, (run) => {
    try {
      decodeURIComponent(run);
      return run;
    } catch {
      return run.replaceAll("%", "%25");
    }
  });
}
