/** The smallest picture, in art pixels, that every screen is laid out for: wide, and upright. */
const LANDSCAPE = { width: 320, height: 240 };
const PORTRAIT = { width: 240, height: 320 };

export interface PixelScale {
  /** CSS pixels to one art pixel. */
  zoom: number;
  /** The framebuffer's size, which covers the window. */
  width: number;
  height: number;
}

/**
 * How large to draw art pixels in a window. They are a whole number of device pixels, so that all are one
 * size, unless that would leave the game small in its window: then half a device pixel is added.
 */
export function pixelScale(width: number, height: number, devicePixelRatio: number): PixelScale {
  const least = width >= height ? LANDSCAPE : PORTRAIT;
  const room = Math.min(width / least.width, height / least.height) * devicePixelRatio;
  const whole = Math.max(1, Math.floor(room + 0.001));
  const zoom = (whole < 3 && room - whole >= 0.5 ? whole + 0.5 : whole) / devicePixelRatio;
  return { zoom, width: Math.ceil(width / zoom), height: Math.ceil(height / zoom) };
}
