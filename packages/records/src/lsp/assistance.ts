import {
  type ClientCapabilities,
  type CompletionItem,
  CompletionItemKind,
  type Connection,
  MarkupKind,
} from "vscode-languageserver/node.js";
import { type Completion, createLanguage, type Hover, type Language } from "../language/language.js";
import type { Opened, Workspace } from "./workspace.js";

const KINDS: Readonly<Record<Completion["kind"], CompletionItemKind>> = {
  type: CompletionItemKind.Class,
  key: CompletionItemKind.Property,
  keyword: CompletionItemKind.EnumMember,
  id: CompletionItemKind.Reference,
};

/** Completion and hover. */
export function assist(connection: Connection, workspace: Workspace, client: () => ClientCapabilities): void {
  let offered: readonly Completion[] = [];

  connection.onCompletion(({ textDocument, position, context }) => {
    const opened = workspace.open(textDocument);
    if (!opened) return null;
    const { page } = opened;
    const offset = page.document.offsetAt(position);
    const found = languageOf(opened).complete(page.text, offset);
    // Most amounts are plain numbers, so a formula's names wait until one is begun.
    if (!found || (context?.triggerCharacter === " " && found.isOpenEnded)) return null;
    // A list that came up by itself at the end of a line would take the Enter that was to end it.
    if (context?.triggerCharacter === " " && page.text[offset - 2] !== "=") return null;
    offered = found.options;
    const range = page.rangeOf(found);
    return offered.map((option, index): CompletionItem => {
      const { label, kind, detail, insert, isNeeded } = option;
      return {
        ...{ label, kind: KINDS[kind], detail, data: index, textEdit: { range, newText: insert } },
        sortText: `${isNeeded ? 0 : 1}${String(index).padStart(6, "0")}`,
        // Explaining a record takes time, so it waits until the editor asks.
        documentation: kind === "id" ? undefined : option.help,
      };
    });
  });

  connection.onCompletionResolve((item) => {
    const option = offered[item.data];
    return option?.label === item.label ? { ...item, documentation: option.help } : item;
  });

  connection.onHover(({ textDocument, position }) => {
    const opened = workspace.open(textDocument);
    const hover =
      opened && languageOf(opened).hover(opened.page.text, opened.page.document.offsetAt(position));
    if (!hover) return null;
    const formats = client().textDocument?.hover?.contentFormat ?? [];
    const contents = formats.includes(MarkupKind.Markdown)
      ? { kind: MarkupKind.Markdown, value: asMarkdown(hover) }
      : {
          kind: MarkupKind.PlainText,
          value: [hover.title, hover.detail, hover.help].filter(Boolean).join("\n"),
        };
    return { contents, range: opened.page.rangeOf(hover) };
  });
}

function languageOf({ file, project }: Opened): Language {
  return createLanguage(file.collections, project.checked.known);
}

function asMarkdown({ title, detail, help = "" }: Hover): string {
  const heading = `**${escaped(title)}**${detail ? `: ${escaped(detail)}` : ""}`;
  return [heading, ...help.split("\n").filter(Boolean).map(escaped)].join("\n\n");
}

/** Only what Markdown would act on, since some editors show the backslashes. */
function escaped(text: string): string {
  return text.trim().replace(/[\\`*[\]<&~$]|^[-+=#>|]|(?<![^\W_])_|_(?![^\W_])/g, "\\$&");
}
