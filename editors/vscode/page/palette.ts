import { DEAD_END, HEAT, kindOf, PATH, SEALED, WALL } from "./samples";

/** The theme's colours, as the style sheet sets them. */
export class Palette {
  private readonly style = getComputedStyle(document.body);
  readonly font = this.style.fontFamily;
  /** The colour of each sample, as a pixel of an `ImageData`. */
  readonly pixels: Uint32Array;
  /** Paler ones, in CSS, for cells that have a line, a cross or hatching drawn on them. */
  readonly grounds: string[];

  constructor() {
    const samples = [...Array(256).keys()];
    this.pixels = new Uint32Array(Uint8Array.from(samples.flatMap((it) => [...this.colourOf(it, false), 255])).buffer);
    this.grounds = samples.map((it) => `rgb(${this.colourOf(it, true).join()})`);
  }

  get(name: string): string {
    return this.style.getPropertyValue(`--${name}`).trim();
  }

  private colourOf(sample: number, textured: boolean): number[] {
    const kind = kindOf(sample);
    if (kind === PATH) return channels(this.get(textured ? "trail" : "path"));
    if (kind === HEAT) {
      const stops = this.get("heat").split(",").map(channels);
      const place = ((sample - HEAT) / 127) * (stops.length - 1);
      return mix(stops[Math.floor(place)], stops[Math.ceil(place)], place % 1);
    }
    const [ground, wall] = [this.groundOf(kind, textured), channels(this.get("wall"))];
    // At their true share, the walls of a distant maze would grey out everything else.
    return sample === WALL ? wall : mix(ground, wall, ((sample & WALL) / WALL) ** 2);
  }

  /** Where a cell is too small for a cross or hatching, their colour tints the whole of it. */
  private groundOf(kind: number, textured: boolean): number[] {
    const [ground, texture] =
      kind === DEAD_END ? ["dead-end", "cross"] : kind === SEALED ? ["sealed", "hatch"] : ["floor", "floor"];
    return mix(channels(this.get(ground)), channels(this.get(texture)), textured ? 0 : 0.4);
  }
}

/** Red, green and blue of `#rrggbb`. */
function channels(hex: string): number[] {
  return (hex.match(/\w\w/g) ?? []).map((pair) => parseInt(pair, 16));
}

function mix(from: number[] = [], to: number[] = [], share: number): number[] {
  return from.map((value, index) => Math.round(value + ((to[index] ?? value) - value) * share));
}
