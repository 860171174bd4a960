import { stillOf, toPng } from './bitmap.ts';
import { buildArtPack } from './build.ts';
import { toHex } from './palette.ts';

/** Custom properties for each palette colour (`--s0`) and each sprite of the `css` pack (`--art-panel`). */
export function buildArtCss(): string {
  const { palette, sprites } = buildArtPack('css');
  const colors = palette.colors.map((rgb, color) => `--${palette.names[color]}:${toHex(rgb)};`);
  const images = Object.entries(sprites).map(([name, sprite]) => {
    const png = Buffer.from(toPng(stillOf(sprite), palette)).toString('base64');
    return `--art-${name.replace(/[./]/g, '-')}:url(data:image/png;base64,${png});`;
  });
  return [':root{', ...colors, ...images, '}', ''].join('\n');
}
