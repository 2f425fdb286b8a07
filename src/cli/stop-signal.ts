/** Aborts on the first SIGINT, SIGTERM or SIGHUP. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  // Ctrl-C arrives from the terminal and again from npm, so the handlers stay.
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(event, () => controller.abort());
  }
  return controller.signal;
}
