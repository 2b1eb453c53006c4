import { expect, it } from "vitest";
import { freeName } from "./project.js";

it("cuts a long name so that it is the same when it is read back", () => {
  const name = freeName(`${"a".repeat(47)} b`);
  expect([name, freeName(name)]).toEqual(["a".repeat(47), "a".repeat(47)]);
});
