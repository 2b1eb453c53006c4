import { type Color, type Field, field, list } from "@amulets/records";

/** One of the rules' `potion_colors`. */
export interface PotionColor {
  readonly name: string;
  readonly color: Color;
}

function potionColor(name: string, rgb: number): PotionColor {
  return { name, color: { red: rgb >> 16, green: (rgb >> 8) & 255, blue: rgb & 255 } };
}

const namedColor: Field<PotionColor> = field({
  accepts: "name:#rrggbb, with _ for a space in the name",
  read(word): PotionColor | undefined {
    const [, name, hex] = /^([^:]+):#([\da-f]{6})$/i.exec(word.text) ?? [];
    if (name && hex) return potionColor(name.replaceAll("_", " "), Number.parseInt(hex, 16));
    const example = `${/^[^:#]+/.exec(word.text)?.[0] ?? "sea_green"}:#2e8b57`;
    return word.error("bad-color", `'${word.text}' should be a name and a color, as in ${example}`);
  },
  write({ name, color: { red, green, blue } }): string {
    return `${name.replaceAll(" ", "_")}:#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, "0")}`;
  },
});

const colors = list(namedColor, {
  help: "The looks that unknown potions are dealt. There must be one for each kind of potion. With +=, a name that is there already gets the new color.",
  default: [
    potionColor("crimson", 0xdc3c50),
    potionColor("amber", 0xf0a830),
    potionColor("golden", 0xf0dc64),
    potionColor("mossy", 0x78b450),
    potionColor("teal", 0x3cbeb4),
    potionColor("azure", 0x5096f0),
    potionColor("violet", 0xaa78f0),
    potionColor("rosy", 0xf096be),
    potionColor("milky", 0xebebe1),
    potionColor("smoky", 0x9696a0),
  ],
});

export const potionColorsRule: Field<readonly PotionColor[]> = {
  ...colors,
  hasUniqueNames: true,
  read(value): readonly PotionColor[] | undefined {
    const read = colors.read(value);
    const names = new Set<string>();
    for (const { name } of read ?? []) {
      if (names.has(name)) return value.error("bad-color", `'${value.key}' has '${name}' twice`);
      names.add(name);
    }
    return read;
  },
};

/** `count` colours whose names aren't `taken`, as they are written in a file. */
export function spareColors(taken: readonly PotionColor[], count: number): string {
  const names = new Set(taken.map(({ name }) => name));
  const spare: PotionColor[] = [];
  for (let number = 1; spare.length < count; number++) {
    const name = `shade ${number}`;
    if (!names.has(name)) spare.push(potionColor(name, (0x2e8b57 * number) % 0x1000000));
  }
  return colors.write(spare);
}
