import type { Locator } from "@playwright/test";

/** Notes the time of the first frame painted after the number of `selector`'s matches, or their text, changes. */
export async function watch(root: Locator, selector: string): Promise<() => Promise<number>> {
  const watcher = await root.evaluateHandle((root, selector) => {
    const read = () => [...root.querySelectorAll(selector)].map((it) => `${it.textContent};`).join();
    const before = read();
    const painted = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (read() === before) return;
        observer.disconnect();
        requestAnimationFrame(() =>
          setTimeout(() => {
            resolve(Date.now());
          }),
        );
      });
      observer.observe(root, { subtree: true, childList: true });
    });
    return { painted };
  }, selector);
  return () => watcher.evaluate((it) => it.painted);
}

export function report(name: string, times: number[]): void {
  times.sort((a, b) => a - b);
  console.log(`${name}: median ${times[times.length >> 1]?.toFixed()} ms, worst ${times.at(-1)?.toFixed()} ms`);
}
