import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { contrastRatio, type Rgb } from '../unit/senses/light.ts';

/** WCAG's enhanced level. */
const LEAST_RATIO = 7;
/** A line or an edge may cross this share of the ground behind some words. */
const STRAY_SHARE = 0.2;

const NO_INK = `* { -webkit-text-fill-color: transparent !important; text-shadow: none !important }
  svg text { fill: transparent !important }`;

/** Runs in the page. Each line of text that is in sight, with its colour and that of any outline around it. */
function linesInSight() {
  const channelsOf = (color: string) => (color.match(/[\d.]+/g) ?? []).map(Number);
  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, textContent: words } = walker.currentNode;
    // A worksheet's preview is a picture of paper, whose words run on unseen past its edge.
    if (!element || !words?.trim() || element.closest('.for-reader, :disabled, .preview > *')) continue;
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    const style = getComputedStyle(element);
    const [red, green, blue, alpha = 1] = channelsOf(
      element instanceof SVGElement ? style.fill : style.color,
    );
    let opacity = alpha;
    for (let outer: Element | null = element; outer; outer = outer.parentElement)
      opacity *= Number(getComputedStyle(outer).opacity);
    const shadows = style.textShadow.match(/rgb\(.*?\)/g) ?? [];
    const outline = shadows.length >= 4 ? channelsOf(shadows[0]!) : null;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    for (const { x, y, width, height } of range.getClientRects()) {
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      const isCovered =
        !top || (style.pointerEvents !== 'none' && !top.contains(element) && !element.contains(top));
      if (!isCovered && opacity > 0 && width >= 2)
        lines.push({ words: words.trim(), ink: [red, green, blue], opacity, outline, x, y, width, height });
    }
  }
  return lines;
}

/** The words on the screen that fall short. Their ground is read from a picture, since much of it is art. */
export async function contrastFaults(page: Page): Promise<string[]> {
  const lines = await page.evaluate(linesInSight);
  const { data, channels, ...picture } = decode(await page.screenshot({ style: NO_INK, scale: 'css' }));
  const faults = lines.flatMap(({ words, ink, opacity, outline, x, y, width, height }) => {
    const ratios = [];
    // Letters fill the middle of their line.
    for (let row = Math.ceil(y + height * 0.25); row < Math.min(picture.height, y + height * 0.75); row++) {
      for (let column = Math.ceil(Math.max(0, x)); column < Math.min(picture.width, x + width); column += 2) {
        const at = (row * picture.width + column) * channels;
        const ground = (outline ?? [data[at], data[at + 1], data[at + 2]]) as Rgb;
        const seen = ink.map((value, i) => value * opacity + ground[i] * (1 - opacity)) as Rgb;
        ratios.push(contrastRatio(seen, ground));
      }
    }
    const ratio = ratios.sort((a, b) => a - b)[Math.floor(ratios.length * STRAY_SHARE)];
    return ratio < LEAST_RATIO
      ? `"${words.slice(0, 30)}" in rgb(${ink.join()}) is at ${ratio.toFixed(1)}:1`
      : [];
  });
  return [...new Set(faults)];
}
