/** A mod with one record of each everyday sort, for the tests' own game. */
export const FROST: Readonly<Record<string, string>> = {
  "effects.txt": `[heal]
id     = greater_heal
amount = 25

[hurt]
id      = scorch
element = fire
damage  = 1 3

[bolt]
id      = frost_bolt
element = cold
damage  = 4 8
range   = 6
pierces = no
then    = chill

[burst]
id      = frost_nova
element = cold
damage  = 5
radius  = 2

[give]
id     = chill
status = chilled
turns  = 3 5

[cure]
id     = thaw
status = chilled

[raise]
id     = embolden
stat   = courage
amount = 2

[summon]
id      = call_crab
monster = shore_crab
count   = 2

[all]
id = pick_me_up
do = greater_heal thaw

[element]
id    = cold
name  = frost
color = #9fd8ff
`,
  "statuses.txt": `[stat]
id    = courage
name  = Courage
start = 10
least = 0
most  = 20
shown = yes

[table]
id     = courage_bonus
values = 0:-2 8:0 16:3

[status]
id    = chilled
name  = Chilled
began = Frost stiffens your limbs!
ended = You warm up.
again = longest
speed = -50

[status]
id      = burning
name    = Burning
on_turn = scorch
ends    = chilled

[trait]
id      = barbed
name    = covered in barbs
defense = 1
resists = cold:50
immune  = poisoned
on_hurt = scorch 50
`,
  "monsters.txt": "[monster]\nid = shore_crab\nlike = imp\nname = shore crab\n",
};

/** Records in brief: `hurt sting damage=3; element=fire` for each line. */
export function inBrief(lines: string): string {
  return lines.replace(/^ *(\w+) (\w+) ?(.*)$/gm, (_line, type: string, id: string, keys: string) =>
    [`[${type}]`, `id = ${id}`, ...keys.split("; ")].join("\n"),
  );
}
