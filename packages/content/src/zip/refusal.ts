/** Something that can't be opened, shared or done. The message says why, in words for the designer. */
export class Refusal extends Error {
  override readonly name: string = "Refusal";
}
