import { describe, expect, it } from "vitest";
import { releases } from "../stored/releases.js";
import { PROBES, probe } from "./probes.js";

describe.each(releases)("the commands and servers of $name", (release) => {
  it.each(Object.keys(PROBES))("have lost none of their %s", async (name) => {
    const promised = release.text("surface", `${name}.txt`).trimEnd().split("\n");
    const found = await probe(name, release);
    expect(
      promised.filter((fact) => !found.has(fact)),
      "true of the release, and no longer",
    ).toEqual([]);
  });
});
