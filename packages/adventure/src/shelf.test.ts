import { expect, it } from "vitest";
import { describeOpening, isOwnBook, openOver, shippedBooks, withBooks } from "./shelf.js";

const rooms = (text: string) => ({ name: "HutRooms.txt", content: `1\nHut\n${text}\n-----\nOUT 0\n` });
const items = { name: "HutItems.txt", content: "KEY\na key\n1\n" };
const shipped = shippedBooks({ [rooms("").name]: rooms("Dim.").content }, new Map([["Hut", "The Hut"]]));

it("copies a shipped book that a file changes, and then changes the copy", () => {
  const opening = openOver([items], shipped);
  expect(describeOpening(opening)).toBe("Opened Hut, from HutRooms.txt and HutItems.txt.");
  const shelf = withBooks(shipped, opening.books);
  const later = withBooks(shelf, openOver([rooms("Bright.")], shelf).books);
  expect(later.map((book) => [book.title, isOwnBook(book)])).toEqual([
    ["The Hut", false],
    ["Hut", true],
  ]);
  expect(later[1]!.edition).not.toBe(shelf[1]!.edition);
});

it("leaves a book as it is when the same file is opened again", () => {
  const [own] = openOver([rooms("Dim.")], []).books;
  expect(openOver([rooms("Dim.")], [own!]).books[0]).toBe(own);
});
