import { renderToString } from 'katex';
import layout from 'katex/dist/katex.min.css?raw';
import './tex-fonts.css';

// Imported as a style sheet, KaTeX's would ship twenty fonts in three formats each.
const sheet = document.createElement('style');
sheet.textContent = layout.replace(/@font-face\{[^}]*\}/g, '');
document.head.prepend(sheet);

/** In ems. It keeps a rule or a gap in an imported formula from covering the screen. */
const LARGEST_SIZE = 10;

/** HTML for the eye with MathML for a screen reader, or null if it is not TeX that KaTeX reads. */
export function typeset(tex: string): string | null {
  try {
    return renderToString(tex, { trust: false, strict: 'ignore', maxSize: LARGEST_SIZE });
  } catch {
    return null;
  }
}
