/**
 * Wraps `work` so that it never runs twice at once. However many calls arrive during a run, one
 * more run follows it, so a slow server is asked only about the newest state.
 */
export function coalesce(work: () => Promise<void>): () => void {
  let running = false;
  let again = false;
  return function run() {
    again = running;
    if (running) return;
    running = true;
    void work().finally(() => {
      running = false;
      if (again) run();
    });
  };
}
