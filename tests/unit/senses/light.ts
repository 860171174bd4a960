export type Rgb = [number, number, number];

const linear = (value: number): number =>
  value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4;

/** WCAG's relative luminance, from 0 to 1. */
export const luminance = ([red, green, blue]: Rgb): number =>
  0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);

export function contrastRatio(one: Rgb, other: Rgb): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return a > b ? a / b : b / a;
}

/** How much saturated red there is, on the scale on which WCAG counts a change of 20. */
function redness(color: Rgb): number {
  const [red, green, blue] = color.map(linear);
  return red >= 0.8 * (red + green + blue) ? (red - green - blue) * 320 : 0;
}

/** The frames at which a series turns back by at least `step`: up for a `turn` of 1, and down for -1. */
export function reversals(series: number[], step: number): { frame: number; turn: number }[] {
  const frames = [];
  let [low, high, heading] = [series[0], series[0], 0];
  for (const [frame, value] of series.entries()) {
    const turn = heading <= 0 && value - low >= step ? 1 : heading >= 0 && high - value >= step ? -1 : 0;
    if (turn !== 0) {
      frames.push({ frame, turn });
      [low, high, heading] = [value, value, turn];
    }
    [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  return frames;
}

const FRAMES_A_SECOND = 60;
/** Three flashes, each a change and its opposite. */
const MOST_CHANGES = 6;

export function isTooOften(changes: { frame: number }[]): boolean {
  return changes.some(({ frame }, i) => changes[i + MOST_CHANGES]?.frame - frame < FRAMES_A_SECOND);
}

/** Whether one spot flashes more than three times in some second, by WCAG 2.3.1. It is given its colour at each frame. */
export function flashes(colors: Rgb[]): boolean {
  return [reversals(colors.map(luminance), 0.1), reversals(colors.map(redness), 20)].some(isTooOften);
}

/** WCAG allows flashing over a quarter of a ten-degree field, which is a third of the screen each way. In art pixels. */
export const MOST_FLASHING_AREA = (320 * 240) / 9 / 4;
