import { createContext, Script } from "node:vm";

export interface Trial {
  readonly processorMs: number;
  readonly failure?: string;
  readonly hung?: boolean;
}

const CALL: Script = new Script("run()");
const context: { run?: () => unknown } = createContext();

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Runs a test. It has hung when it has used `limitMs` of processor time, so a busy machine changes no verdict. */
export async function tryOut(run: () => unknown, limitMs: number = 600_000): Promise<Trial> {
  for (let timeout = Math.ceil(2 * limitMs); ; timeout *= 3) {
    const start = processorMs();
    try {
      context.run = run;
      await CALL.runInContext(context, { timeout });
      return { processorMs: processorMs() - start };
    } catch (error) {
      const trial = { processorMs: processorMs() - start, failure: String(error).slice(0, 200) };
      if ((error as NodeJS.ErrnoException | undefined)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") return trial;
      if (trial.processorMs >= limitMs) return { ...trial, hung: true };
    }
  }
}
