import { expect, it } from "vitest";
import { aName, rulesHash, theName } from "../index.js";
import { load } from "../orchard.test-support.js";

it.each([
  ...["a wolf", "a unicorn", "a ewe", "a one-eyed cat", "a usurper", "a U-boat", "a hound", "a 潜水夫"],
  ...["an ogre", "an hourglass imp", "an heir", "an urchin", "an uninvited guest", "an usher", "an onion"],
  ...["an élite guard", "an X-ray fish", "an 8-legged horror", "an Umber hulk", "a theatre ghost"],
])("says %s", (phrase) => {
  const name = phrase.replace(/^an? /, "");
  expect([aName({ name }), theName({ name })]).toEqual([phrase, `the ${name}`]);
});

it.each(["The Kraken", "the deep one", "A Nameless Thing"])("puts nothing before %s", (name) => {
  expect([aName({ name }), theName({ name })]).toEqual([name, name]);
});

it.each([
  ["an", "an boar", "the boar"],
  ["the", "the boar", "the boar"],
  ["none", "boar", "boar"],
])("follows 'article = %s'", (article, first, later) => {
  const boar = load({ sets: [`monster.boar.article=${article}`] }).monsters[1]!;
  expect([aName(boar), theName(boar)]).toEqual([first, later]);
});

it("leaves the rules hash alone", () => {
  const sets = ["monster.boar.article=the", "item.smock.article=a", "trap.dart.article=none"];
  expect(rulesHash(load({ sets }))).toBe(rulesHash(load()));
});
