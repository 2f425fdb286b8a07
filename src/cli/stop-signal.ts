/** Aborts on the first SIGINT or SIGTERM, or when the launcher dies. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  // Ctrl-C arrives from the terminal and again from the launcher, so the handlers stay.
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) {
    process.on(event, () => controller.abort());
  }
  return controller.signal;
}
