import type { Formatter } from '../../../text/format.ts';
import { element, type Markup } from '../../../text/markup.ts';
import type { Message } from '../../../text/message.ts';
import type { Figure } from '../figures/figure.ts';
import { figureSvg } from '../figures/svg.ts';
import { richText, type Run } from '../rich-text.ts';

/** The end of a closing equation, which stays on one line with its slot. */
const SUM_BEFORE_SLOT = /(\S+ [+−×÷] )?\S+ = $/;

export function span(name: string, ...children: Markup['children']): Markup {
  return element('span', { class: name }, ...children);
}

function runMarkup(run: Run, slot: Markup): Markup | string {
  if (run.kind === 'slot') return slot;
  if (run.kind !== 'fraction') return run.text;
  // The slash is unseen, and is there for a screen reader and for copying.
  const stack = span(
    'ws-stack',
    span('ws-top', runMarkup(run.top, span('ws-box'))),
    span('ws-unseen', '/'),
    span('ws-bottom', runMarkup(run.bottom, span('ws-box'))),
  );
  return run.whole ? span('ws-mixed', run.whole.text, span('ws-unseen', ' '), stack) : stack;
}

/** A message with its fractions stacked, and with `slot` where the answer goes. */
export function printed(message: Message, text: Formatter, slot = span('ws-blank')): Markup['children'] {
  const runs = richText(text.parts(message));
  const [before, last] = runs.slice(-2);
  const sum = before?.kind === 'words' && last?.kind === 'slot' && SUM_BEFORE_SLOT.exec(before.text);
  if (!sum) return runs.map((run) => runMarkup(run, slot));
  const earlier = runs.slice(0, -2).map((run) => runMarkup(run, slot));
  return [...earlier, before.text.slice(0, sum.index), span('ws-together', sum[0], slot)];
}

/** A figure at so many CSS pixels to a unit. */
export function drawn(figure: Figure, text: Formatter, scale: number): Markup {
  const svg = figureSvg(figure, text);
  return { ...svg, attributes: { ...svg.attributes, width: Math.round(figure.width * scale) } };
}
