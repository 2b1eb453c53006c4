import { test } from "@playwright/test";

/** Stands for what a browser's driver can't do. A test runs until it asks for that, and is then skipped. */
export function lacking(what: string): () => never {
  return () => {
    test.skip(true, `This browser's driver has no ${what}.`);
    throw new Error(`Only a test can do without a ${what}.`);
  };
}
