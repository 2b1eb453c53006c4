/** The families that every game has, one for each type of item that needn't name its own. */
export function builtInFamilies(): string {
  return `[family]
id     = potion
glyph  = !
verb   = Drink
sound  = drink
dealt  = colors
stacks = yes
magic  = yes

[family]
id     = scroll
glyph  = ?
verb   = Read
sound  = read
dealt  = titles
stacks = yes
magic  = yes

[family]
id       = weapon
glyph    = )
verb     = Wield
sound    = wield
slot     = weapon
cursable = yes

[family]
id       = armor
glyph    = [
verb     = Wear
sound    = wield
slot     = armor
cursable = yes

[family]
id    = bow
glyph = }
verb  = Wield
sound = wield
slot  = bow

[family]
id     = missile
glyph  = |
verb   = Quiver
sound  = quiver
slot   = quiver
stacks = yes

[family]
id     = food
glyph  = %
verb   = Eat
sound  = drink
stacks = yes

[family]
id     = key
glyph  = -
stacks = yes

[family]
id    = gold
glyph = $

[family]
id    = amulet
glyph = "
magic = yes

[variant]
id = plain
`;
}
