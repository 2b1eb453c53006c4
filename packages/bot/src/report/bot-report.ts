import type { RunResult } from "../autopilot.js";
import { alignLeft, alignRight, oneDecimal, terminalText, widest } from "./columns.js";

const CAUSES_SHOWN: number = 8;

/** The little that a report needs to know of the game. */
export interface ReportedGame {
  readonly classes: readonly { readonly id: string; readonly name: string }[];
  readonly rules: { readonly lastFloor: number };
}

interface Row {
  readonly name: string;
  runs: number;
  won: number;
  stuck: number;
  floorsInAll: number;
  readonly deathsByFloor: number[];
}

/**
 * The original's report, to the byte, but for a column that grows to fit a name.
 * It keeps sums, so it stays small however many runs are added.
 */
export class BotReport {
  private readonly game: ReportedGame;
  private readonly rowsByClass: Map<string, Row> = new Map();
  private readonly all: Row;
  private readonly nameWidth: number;
  private readonly deathsByCause: Map<string, number> = new Map();

  constructor(game: ReportedGame) {
    this.game = game;
    this.nameWidth = widest(
      game.classes.map(({ name }) => name),
      8,
    );
    this.all = this.emptyRow("All");
  }

  add(run: RunResult): void {
    const classRow = this.rowsByClass.get(run.class) ?? this.emptyRow(this.className(run.class));
    this.rowsByClass.set(run.class, classRow);
    for (const row of [classRow, this.all]) {
      row.runs++;
      row.floorsInAll += run.floor;
      if (run.ending === "died") row.deathsByFloor[run.floor - 1]!++;
      else row[run.ending]++;
    }
    if (run.ending === "died" && run.cause !== undefined) {
      this.deathsByCause.set(run.cause, (this.deathsByCause.get(run.cause) ?? 0) + 1);
    }
  }

  /** A run's line and, if it was stuck, its last decisions. */
  describeRun(run: RunResult): string {
    const who = `${alignLeft(this.className(run.class), this.nameWidth)} ${alignRight(run.seed, 10)}`;
    const fate = `${alignLeft(run.ending, 5)} floor ${run.floor}, turn ${alignRight(run.turns, 5)}`;
    const decisions = (run.lastDecisions ?? []).map(
      ({ turn, floor, x, y, reason }) =>
        `      turn ${turn}, floor ${floor}, (${x},${y}): ${terminalText(reason)}\n`,
    );
    const climb =
      run.climbedTo === undefined || run.ending === "won" ? "" : ` (back on floor ${run.climbedTo})`;
    return `${who}  ${fate}  ${terminalText(run.cause ?? "")}${climb}\n${decisions.join("")}`;
  }

  /** The table by class, and the commonest causes of death. */
  toString(): string {
    const causes = [...this.deathsByCause]
      .sort(([causeA, a], [causeB, b]) => b - a || (causeA < causeB ? 1 : -1))
      .slice(0, CAUSES_SHOWN);
    return [
      `The bot's ${this.all.runs} runs`,
      "",
      `${alignLeft("Class", this.nameWidth)}  Runs   Won  Stuck  Floor   Deaths on floors 1 to ${this.game.rules.lastFloor}`,
      ...[...this.rowsByClass.values(), this.all].map((row) => formatRow(row, this.nameWidth)),
      "",
      "What killed it most:",
      ...causes.map(([cause, deaths]) => `${alignRight(deaths, 6)}  ${terminalText(cause)}`),
      "",
    ].join("\n");
  }

  private className(id: string): string {
    return this.game.classes.find((kind) => kind.id === id)?.name ?? id;
  }

  private emptyRow(name: string): Row {
    const deathsByFloor = new Array<number>(this.game.rules.lastFloor).fill(0);
    return { name, runs: 0, won: 0, stuck: 0, floorsInAll: 0, deathsByFloor };
  }
}

function formatRow({ name, runs, won, stuck, floorsInAll, deathsByFloor }: Row, nameWidth: number): string {
  const percentWon = Math.round((100 * won) / (runs || 1));
  const meanFloor = oneDecimal(floorsInAll / (runs || 1));
  const deaths = deathsByFloor.map((count) => ` ${alignRight(count, 3)}`).join("");
  return `${alignLeft(name, nameWidth)} ${alignRight(runs, 5)} ${alignRight(percentWon, 4)}% ${alignRight(stuck, 6)} ${alignRight(meanFloor, 6)}  ${deaths}`;
}
