export const CLEAR_SCREEN: string = "\x1b[2J\x1b[H";

export function isScreen(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && process.env.TERM !== "dumb";
}

/** Lines that are written over in place. They are cut to the screen, since what wraps or scrolls can't be taken back. */
export function openPanel(screen: NodeJS.WriteStream): { show(text: string): void } {
  let height = 0;
  return {
    show(text: string): void {
      const lines = text
        .split("\n")
        .slice(0, -1)
        .slice(0, (screen.rows || 24) - 1)
        .map((line) => cutTo(screen.columns || 80, line));
      const up = height > 0 ? `\x1b[${height}A` : "";
      screen.write(`\r${up}\x1b[?7l${lines.map((line) => `\x1b[K${line}\n`).join("")}\x1b[J\x1b[?7h`);
      height = lines.length;
    },
  };
}

/** The terminal would put a line's last digit in the place of another. */
function cutTo(width: number, line: string): string {
  const letters = [...line];
  return letters.length > width ? `${letters.slice(0, width - 1).join("")}…` : line;
}
