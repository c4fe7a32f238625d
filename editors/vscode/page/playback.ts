import type { Search } from "../src/protocol";
import { element, onClick, setText } from "./dom";
import { t } from "./words";

const SPEEDS = [1, 2, 4, 10, 30, 100, 300, 1000, 10_000, 100_000, 1_000_000];
/** Until the user picks a speed, it is one at which the search takes at most this long. */
const SECONDS = 40;

/** The controls that choose a step of the search. */
export class Playback {
  /** Undefined at the end, which then stays the end however the maze changes. */
  step: number | undefined;
  private steps = 0;
  private timer: number | undefined;
  private speedChosen = false;
  private readonly footer = element("playback", HTMLElement);
  private readonly scrubber = element("scrubber", HTMLInputElement);
  private readonly speed = element("speed", HTMLSelectElement);
  private readonly caption = element("caption", HTMLElement);

  constructor(private readonly onStep: () => void) {
    const compact = new Intl.NumberFormat(document.documentElement.lang, { notation: "compact" });
    this.speed.append(...SPEEDS.map((speed) => new Option(t("{0}/s", compact.format(speed)), String(speed))));
    this.speed.onchange = () => (this.speedChosen = true);
    this.scrubber.oninput = () => {
      this.jump(this.scrubber.valueAsNumber);
    };
    onClick("first", this.jump.bind(this, 0));
    onClick("back", this.nudge.bind(this, -1));
    onClick("play", this.toggle.bind(this));
    onClick("forward", this.nudge.bind(this, 1));
    onClick("last", this.jump.bind(this, Infinity));
  }

  get isPlaying(): boolean {
    return this.timer !== undefined;
  }

  show(search: Search | null): void {
    this.footer.hidden = !search;
    if (!search) {
      this.setTimer(undefined);
      return;
    }
    this.steps = search.steps;
    this.scrubber.max = String(search.steps);
    this.scrubber.valueAsNumber = this.step ?? search.steps;
    setText(this.caption, search.caption);
    // Figure spaces keep the scrubber's length, which must not change under the pointer.
    const total = String(search.steps);
    setText(element("counter", HTMLElement), `${String(search.step).padStart(total.length, "\u2007")} / ${total}`);
    if (!this.speedChosen) {
      this.speed.value = String(SPEEDS.find((speed) => speed >= Math.max(4, search.steps / SECONDS)) ?? SPEEDS.at(-1));
    }
  }

  jump(step: number): void {
    this.setTimer(undefined);
    this.seek(step);
  }

  nudge(by: number): void {
    this.jump(Math.min(this.step ?? Infinity, this.steps) + by);
  }

  toggle(): void {
    if (this.isPlaying || this.footer.hidden) {
      this.setTimer(undefined);
      return;
    }
    // The clock sets the pace, so a slow frame skips steps and never slows the search.
    let [exact, then] = [this.step ?? 0, performance.now()];
    const tick = () => {
      const now = performance.now();
      exact += (Math.min(now - then, 250) / 1000) * Number(this.speed.value);
      then = now;
      this.seek(Math.floor(exact));
      this.setTimer(this.step === undefined ? undefined : requestAnimationFrame(tick));
    };
    tick();
  }

  private seek(step: number): void {
    const before = this.step;
    this.step = step < this.steps ? Math.max(0, step) : undefined;
    if (this.step !== before) this.onStep();
  }

  private setTimer(timer: number | undefined): void {
    if (this.timer !== undefined) cancelAnimationFrame(this.timer);
    this.timer = timer;
    const button = element("play", HTMLButtonElement);
    button.ariaLabel = this.isPlaying ? t("Pause") : t("Play");
    button.classList.toggle("playing", this.isPlaying);
    this.caption.ariaLive = this.isPlaying ? "off" : "polite";
  }
}
