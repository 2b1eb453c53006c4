import type { Env, Step } from "./env.js";

const USAGE: string = 'A request is {"reset": SEED} or {"step": ACTION}, on one line.';

/**
 * The line of JSON that opens a conversation: all that stays the same from one episode to the next.
 * @internal
 */
export function greetingLine({ actions, legend, width, height }: Env): string {
  return JSON.stringify({ formatVersion: 1, actions, legend, width, height });
}

/** @internal The line of JSON that answers one. A bad request gets `error`, and changes nothing. */
export function answerLine(env: Env, line: string): string {
  try {
    const { observation, mask, info, ...rest } = obey(env, JSON.parse(line.trim()));
    const lists = Object.entries(observation).map(([name, numbers]) => `"${name}":[${numbers.join()}]`);
    const told = {
      ...rest,
      info: { events: info.events.map(({ type }) => type), ending: info.ending ?? null },
    };
    return `{"observation":{${lists.join()}},"mask":[${mask.join()}],${JSON.stringify(told).slice(1)}`;
  } catch (error) {
    if (error instanceof SyntaxError) return JSON.stringify({ error: `That isn't JSON. ${USAGE}` });
    if (error instanceof RangeError) return JSON.stringify({ error: error.message });
    throw error;
  }
}

function obey(env: Env, request: unknown): Step {
  const [[verb, value] = [], ...others] = typeof request === "object" ? Object.entries(request ?? {}) : [];
  if (others.length === 0 && verb === "reset" && typeof value === "number") return env.reset(value);
  if (others.length === 0 && verb === "step" && typeof value === "number") return env.step(value);
  if (others.length > 0 || verb !== "step" || typeof value !== "string") throw new RangeError(USAGE);
  if (!env.actions.includes(value))
    throw new RangeError(`No action is called '${value.slice(0, 40)}'. The first line lists them.`);
  return env.step(env.actions.indexOf(value));
}
