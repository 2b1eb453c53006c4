import { printable } from "@amulets/records";
import { type Adventure, CARRIED, EXIT, FORCED, type Passage } from "./adventure.js";
import { reachOf } from "./checking/reach.js";

/** The whole map for Graphviz. Forced rooms and passages are dashed, keyed ones gold, and unreachable rooms red. */
export function toDot(adventure: Adventure): string {
  const { rooms, items, start } = adventure;
  const reach = reachOf(adventure);
  const contents: string[][] = rooms.map(() => []);
  for (const item of items) if (item.start !== CARRIED) contents[item.start]!.push(item.name);

  const nodes = rooms.map(({ name, shortDescription, passages }, index) => {
    const title = adventure.dialect === "named" ? name : `${name}. ${shortDescription}`;
    const attributes = [
      `label=${quoted(title, ...contents[index]!.map((item) => `[${item}]`))}`,
      ...(passages.some(({ verb }) => verb === FORCED) ? ['style="rounded,dashed"'] : []),
      ...(index === start ? ["peripheries=2"] : []),
      ...(reach.rooms.has(index) ? [] : ["color=red", "fontcolor=red"]),
    ];
    return `r${index} [${attributes.join(", ")}];`;
  });

  const edges = rooms.flatMap(({ passages }, from) =>
    bundled(passages).map((bundle) => {
      const { to, key, verb } = bundle[0]!;
      const verbs = bundle.map((passage) => passage.verb).join(", ");
      const attributes = [
        `label=${key === undefined ? quoted(verbs) : quoted(verbs, `with ${items[key]!.name}`)}`,
        ...(verb === FORCED ? ["style=dashed"] : []),
        ...(key === undefined ? [] : ["color=darkgoldenrod", "fontcolor=darkgoldenrod"]),
      ];
      return `r${from} -> ${to === EXIT ? "exit" : `r${to}`} [${attributes.join(", ")}];`;
    }),
  );

  const hasExit = rooms.some(({ passages }) => passages.some(({ to }) => to === EXIT));
  const statements = [
    'node [shape=box, style=rounded, fontname="sans-serif"];',
    'edge [fontname="sans-serif", fontsize=9];',
    ...nodes,
    ...(hasExit ? ['exit [label="EXIT", shape=doubleoctagon, style=solid];'] : []),
    ...edges,
  ];
  return `digraph adventure {\n${statements.map((statement) => `  ${statement}\n`).join("")}}\n`;
}

/** Passages to the same room with the same key share an arrow. */
function bundled(passages: readonly Passage[]): Passage[][] {
  const bundles = new Map<string, Passage[]>();
  for (const passage of passages) {
    const identity = `${passage.to} ${passage.key} ${passage.verb === FORCED}`;
    if (!bundles.get(identity)?.push(passage)) bundles.set(identity, [passage]);
  }
  return [...bundles.values()];
}

function quoted(...lines: readonly string[]): string {
  return `"${lines.map((line) => printable(line).replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")).join("\\n")}"`;
}
