// Stryker puts all of a file's mutants into it at once, each behind a switch, and counts the visits to each.
// Both are slow, so those that a run doesn't need are taken out again.

const SWITCH: RegExp = /\bstryMutAct_9fa48\("(\d+)"\)/g;
const COUNTER: RegExp = /\bstryCov_9fa48\(("[^)]*)\)/g;

export function keepingMutants(code: string, isKept: (id: string) => boolean): string {
  return code
    .replace(SWITCH, (call, id: string) => (isKept(id) ? call : "false"))
    .replace(COUNTER, (call, ids: string) => {
      const kept = ids.match(/\d+/g)!.filter(isKept);
      return kept.length > 0 ? call.replace(ids, kept.map((id) => `"${id}"`).join()) : "0";
    });
}

export function withoutCounters(code: string): string {
  return code.replace(COUNTER, "0");
}
