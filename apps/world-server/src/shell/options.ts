import { InvalidArgumentError, Option } from "commander";

export function numberFrom(
  least: number,
  most: number,
  form: "whole" | "decimal" = "whole",
): (text: string) => number {
  return (text) => {
    const isWellFormed = (form === "whole" ? /^\d+$/ : /^\d*\.?\d+$/).test(text);
    if (isWellFormed && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      `It must be a ${form === "whole" ? "whole " : ""}number from ${least} to ${most}.`,
    );
  };
}

/** `host:port` is taken as http, and a WebSocket's address as that of its server. */
export function webAddress(text: string): string {
  const address = (text.includes("://") ? text : `http://${text}`).replace(/^ws/, "http");
  if (/^https?:/.test(address) && URL.canParse(address)) return address;
  throw new InvalidArgumentError("It must be an address such as http://127.0.0.1:8500.");
}

export function nonEmpty(text: string): string {
  if (text.trim() !== "") return text;
  throw new InvalidArgumentError("It can't be empty.");
}

export function formatOption(...formats: readonly string[]): Option {
  return new Option("--format <format>", "how the result is written").choices(formats).default(formats[0]);
}
