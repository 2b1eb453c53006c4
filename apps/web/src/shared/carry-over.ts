import { type IDBPDatabase, openDB } from "idb";

const LEDGER: string = "carried";

/**
 * Copies each old database, and the keys named for it, to `name`. It replaces nothing and removes nothing,
 * and copies each once, so that what is deleted later stays deleted. Gives the name to use: an old one,
 * for as long as there is no room for the first copy.
 */
export async function carryOver(oldNames: readonly string[], name: string): Promise<string> {
  if (oldNames.length === 0) return name;
  const ledger = await openDB("amulets-carried", 1, {
    upgrade: (created) => void created.createObjectStore(LEDGER),
  }).catch(() => undefined);
  if (ledger === undefined) return oldNames[0]!;
  try {
    for (const oldName of oldNames) {
      if (await ledger.get(LEDGER, [name, oldName])) continue;
      try {
        await copyDatabase(oldName, name);
        copyKeys(oldName, name);
        await ledger.put(LEDGER, true, [name, oldName]);
      } catch {
        if (await isEmpty(name)) return oldName;
      }
    }
    return name;
  } finally {
    ledger.close();
  }
}

async function copyDatabase(oldName: string, name: string): Promise<void> {
  const from = await openDB(oldName);
  const tables = await Promise.all(
    [...from.objectStoreNames].map(async (table) => {
      const { store } = from.transaction(table);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return { table, keyPath: store.keyPath, keys, values };
    }),
  ).finally(() => from.close());
  if (tables.length === 0) return;

  const to = await openDB(name, undefined, {
    upgrade(created: IDBPDatabase): void {
      for (const { table, keyPath } of tables) created.createObjectStore(table, { keyPath });
    },
  });
  const transaction = to.transaction(
    tables.map(({ table }) => table),
    "readwrite",
  );
  const writes = tables.flatMap(({ table, keyPath, keys, values }) =>
    keys.map(async (key, index) => {
      const store = transaction.objectStore(table);
      if ((await store.count(key)) === 0) await store.put(values[index], keyPath ? undefined : key);
    }),
  );
  await Promise.all([...writes, transaction.done]).finally(() => to.close());
}

function copyKeys(oldName: string, name: string): void {
  for (const storage of [localStorage, sessionStorage]) {
    for (const [oldKey, text] of Object.entries<string>(storage)) {
      const key = name + oldKey.slice(oldName.length);
      if (oldKey.startsWith(`${oldName} `) && storage.getItem(key) === null) storage.setItem(key, text);
    }
  }
}

async function isEmpty(name: string): Promise<boolean> {
  if (!(await indexedDB.databases()).some((each) => each.name === name)) return true;
  const database = await openDB(name);
  const counts = await Promise.all([...database.objectStoreNames].map((table) => database.count(table)));
  database.close();
  return counts.every((count) => count === 0);
}
