/** Each place in a JSON value, with what is there: `.runs[].seed is a number`. */
export function shapeOf(value: unknown, path: string = ""): string[] {
  if (value === null) return [];
  if (Array.isArray(value))
    return [`${path} is a list`, ...value.flatMap((each) => shapeOf(each, `${path}[]`))];
  if (typeof value !== "object") return [`${path} is a ${typeof value}`];
  return Object.entries(value).flatMap(([key, member]) => shapeOf(member, `${path}.${key}`));
}
