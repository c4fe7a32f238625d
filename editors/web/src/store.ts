/** How long after a change it is stored, in milliseconds. A phone may end a page without warning. */
const DELAY = 500;

/** A text that outlives a reload. Each tab has its own, and a new tab starts with the last that was changed. */
export class Stored {
  private timer: number | undefined;
  private isSaved = true;

  constructor(
    private readonly key: string,
    private readonly read: () => string,
  ) {
    document.addEventListener("visibilitychange", this.save.bind(this));
    addEventListener("beforeunload", (event) => {
      // The browser then asks before it leaves.
      if (!this.save()) event.preventDefault();
    });
  }

  /** A browser that is set to store nothing throws at any use of its storage. */
  load(): string | null {
    try {
      return sessionStorage.getItem(this.key) ?? localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  changed(): void {
    this.isSaved = false;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(this.save.bind(this), DELAY);
  }

  private save(): boolean {
    if (this.isSaved) return true;
    try {
      const text = this.read();
      sessionStorage.setItem(this.key, text);
      localStorage.setItem(this.key, text);
      this.isSaved = true;
    } catch {
      // It is full, or turned off.
    }
    return this.isSaved;
  }
}
