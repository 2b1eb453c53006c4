/** Aborts at Ctrl+C, a hang-up or SIGTERM. Repeats are ignored, since npm passes on a signal that its child has also had. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => controller.abort());
  return controller.signal;
}
