import { DEAD_END, HEAT, kindOf, PATH, SEALED, WALL } from "./samples";

/** The theme's colours, as the style sheet sets them. */
export class Palette {
  private readonly style = getComputedStyle(document.body);
  readonly font = this.style.fontFamily;
  /** The colour of each sample, as a pixel of an `ImageData`. */
  readonly pixels: Uint32Array;
  /** The same as CSS, but the path is pale, as a ground for its line. */
  readonly grounds: string[];

  constructor() {
    const colours = Array.from({ length: 256 }, (_, sample) => this.colourOf(sample));
    this.pixels = new Uint32Array(Uint8Array.from(colours.flatMap((rgb) => [...rgb, 255])).buffer);
    this.grounds = colours.map((rgb, sample) => (kindOf(sample) === PATH ? this.get("trail") : `rgb(${rgb.join()})`));
  }

  get(name: string): string {
    return this.style.getPropertyValue(`--${name}`).trim();
  }

  private colourOf(sample: number): number[] {
    const kind = kindOf(sample);
    if (kind === PATH) return channels(this.get("path"));
    if (kind === HEAT) {
      const stops = this.get("heat").split(",").map(channels);
      const place = ((sample - HEAT) / 127) * (stops.length - 1);
      return mix(stops[Math.floor(place)], stops[Math.ceil(place)], place % 1);
    }
    const ground = kind === DEAD_END ? "dead-end" : kind === SEALED ? "sealed" : "floor";
    return mix(channels(this.get(ground)), channels(this.get("wall")), (sample & WALL) / WALL);
  }
}

/** Red, green and blue of `#rrggbb`. */
function channels(hex: string): number[] {
  return (hex.match(/\w\w/g) ?? []).map((pair) => parseInt(pair, 16));
}

function mix(from: number[] = [], to: number[] = [], share: number): number[] {
  return from.map((value, index) => Math.round(value + ((to[index] ?? value) - value) * share));
}
