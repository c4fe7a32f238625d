import type { Target } from "./protocol";

/** A hand is quicker than the picture, so a gesture may be made on a text that earlier ones have changed. */
export class Gestures {
  /** The latest run of versions that gestures alone have made. */
  private run: { uri: string; from: number; to: number } | undefined;

  /**
   * Has `edit` change the text that a gesture was made on, or what earlier gestures made of that.
   * `edit` gives the version that the text then has.
   */
  async apply(target: Target, edit: (target: Target) => Promise<number>): Promise<void> {
    const { uri, version } = target;
    const isInRun = this.run?.uri === uri && this.run.from <= version && version <= this.run.to;
    const { from, to } = (isInRun ? this.run : undefined) ?? { from: version, to: version };
    if ((await edit({ ...target, version: to })) === to + 1) this.run = { uri, from, to: to + 1 };
  }
}
