import { APPS, outputOf } from "../apps.js";

/** Every command, argument and option that the help lists, with its choices and its default. */
export async function flagsIn(folder: string): Promise<string[]> {
  const facts: string[] = [];
  const commands = Object.keys(APPS);
  for (const command of commands) {
    const help = await outputOf(`${command} --help`, folder);
    facts.push(...factsInHelp(help).map((fact) => `${command} ${fact}`));
    const names = rowsUnder("Commands", help).map(([term]) => term.split(/[ |]/)[0]);
    commands.push(...names.filter((name) => name !== "help").map((name) => `${command} ${name}`));
  }
  return facts;
}

function factsInHelp(help: string): string[] {
  const operands = (/^Usage: .*/.exec(help)?.[0].split(" ") ?? []).filter((word) =>
    /^[<[](?!options|command)/.test(word),
  );
  const fewest = operands.filter((word) => word.startsWith("<")).length;
  const counts = Array.from({ length: operands.length - fewest + 1 }, (_, more) => fewest + more);
  return [
    ...counts.map((count) => `may have ${count} arguments`),
    ...(/\.\.\.[>\]]$/.test(operands.at(-1) ?? "") ? ["may have any number of arguments"] : []),
    ...rowsUnder("Arguments", help).flatMap(([, about], index) =>
      valuesIn(about).map((fact) => `argument ${index + 1} ${fact}`),
    ),
    ...rowsUnder("Options", help).flatMap(([term, about]) => {
      const facts = [
        ...(term.includes("<") ? [] : ["may stand alone"]),
        ...(/[<[]/.test(term) ? ["takes a value"] : []),
        ...valuesIn(about),
      ];
      const flags = term.split(/,? /).filter((word) => word.startsWith("-"));
      return flags.flatMap((flag) => facts.map((fact) => `${flag} ${fact}`));
    }),
  ];
}

function valuesIn(about: string): string[] {
  const choices: string[] = /choices: ((?:"[^"]*",? ?)+)/.exec(about)?.[1]?.match(/[^", ]+/g) ?? [];
  const [, given = ""] = /default: ([^\s)]+)\)/.exec(about) ?? [];
  // Any other default is prose, which may be reworded.
  const fallback = /^["\d]/.test(given) || choices.includes(given) ? given.replaceAll('"', "") : undefined;
  return [...choices.map((choice) => `may be ${choice}`), ...(fallback ? [`is ${fallback} by default`] : [])];
}

function rowsUnder(heading: string, help: string): [term: string, about: string][] {
  const section = help.split("\n\n").find((each) => each.startsWith(`${heading}:`)) ?? "";
  return section
    .split(/\n {2}(?=\S)/)
    .slice(1)
    .map((row) => {
      const [term = "", ...about] = row.split(/\s{2,}/);
      return [term, about.join(" ")];
    });
}
