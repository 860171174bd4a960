import { render } from 'katex';
import layout from 'katex/dist/katex.min.css?raw';
import './tex-fonts.css';

// Imported as a style sheet, KaTeX's would ship twenty fonts in three formats each.
const sheet = document.createElement('style');
document.head.prepend(sheet);
// The classroom server's policy allows no style in markup, but does allow what is set through the DOM.
sheet.sheet?.insertRule(`@media all{${layout.replace(/@font-face\{[^}]*\}/g, '')}}`);

/** In ems. It keeps a rule or a gap in an imported formula from covering the screen. */
const LARGEST_SIZE = 10;

/** HTML for the eye with MathML for a screen reader, or null if it is not TeX that KaTeX reads. */
export function typeset(tex: string): HTMLElement | null {
  const formula = document.createElement('span');
  try {
    render(tex, formula, { trust: false, strict: 'ignore', maxSize: LARGEST_SIZE });
    return formula;
  } catch {
    return null;
  }
}
