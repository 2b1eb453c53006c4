type Unlock = () => void;

const PATIENCE_MS: number = 300;

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));

/** Gives the function that unlocks, or undefined if another tab holds the lock. Closing a tab unlocks too. */
export async function lockAcrossTabs(name: string): Promise<Unlock | undefined> {
  if (!navigator.locks) return lockByAsking(name);
  // After a reload, the page that has just gone may hold it a moment longer.
  return (await tryLock(name)) ?? pause().then(() => tryLock(name));
}

function tryLock(name: string): Promise<Unlock | undefined> {
  return new Promise((resolve, reject) => {
    const hold = (lock: Lock | null): Promise<void> | void =>
      lock ? new Promise((unlock) => resolve(() => unlock())) : resolve(undefined);
    navigator.locks.request(name, { ifAvailable: true }, hold).catch(reject);
  });
}

/** A page served over plain HTTP, as to a phone on the same network, has no Web Locks. */
async function lockByAsking(name: string): Promise<Unlock | undefined> {
  const channel = new BroadcastChannel(name);
  const askedAt = Date.now() + Math.random();
  let isTaken = false;
  channel.onmessage = ({ data: theirs }: MessageEvent<number>): void => {
    if (theirs < askedAt) isTaken = true;
    else channel.postMessage(askedAt);
  };
  channel.postMessage(askedAt);
  await pause();
  if (!isTaken) return () => channel.close();
  channel.close();
  return undefined;
}
