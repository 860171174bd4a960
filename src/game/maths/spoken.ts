import type { Formatter } from '../../text/format.ts';
import type { Message } from '../../text/message.ts';
import { boardOf } from './figures/board.ts';
import type { Question } from './problem.ts';
import { richText, type Run, type Slot, type Words } from './rich-text.ts';

// Voices read digits well and signs badly, so digits stay and everything else becomes words.

const SIGNS: Record<string, string> = {
  '+': 'spoken.plus',
  '−': 'spoken.minus',
  '×': 'spoken.times',
  '÷': 'spoken.divided-by',
  '=': 'spoken.equals',
  '<': 'spoken.less-than',
  '>': 'spoken.greater-than',
};
const SIGN = `[${Object.keys(SIGNS).join('')}]`;
const NUMBER = String.raw`\d+(?:[,.]\d+)*`;
/** Stands for the slot until it is known whether a unit goes with it. */
const SLOT = '\uFFFC';
/** Stands after a fraction's words, so that a unit after them is known for one. */
const AFTER_FRACTION = '\u2060';
/** A count that takes the plural, for an amount that is not a plain whole number. */
const MANY = 100;

/** Units whose short form differs by language. The message `spoken.short.ID` gives it. */
const RESPELLED = ['in', 'hr', 'sec'];

const countOf = (amount: string): number => (/^\d+$/.test(amount) ? Number(amount) : MANY);

function fractionWords(top: Words | Slot, bottom: Words | Slot, text: Formatter): Message {
  const known = (half: Words | Slot): string | null =>
    half.kind === 'words' && half.text !== '?' ? half.text : null;
  const [above, below] = [known(top), known(bottom)];
  const key = `spoken.parts.${below}`;
  if (above && text.has(key)) return { key, params: { count: countOf(above), amount: above } };
  const what = { key: 'spoken.slot' };
  return { key: 'spoken.over', params: { top: above ?? what, bottom: below ?? what } };
}

function runWords(run: Run, text: Formatter): string {
  if (run.kind === 'slot') return SLOT;
  if (run.kind !== 'fraction') return run.text;
  const part = fractionWords(run.top, run.bottom, text);
  return (
    text.text(run.whole ? { key: 'spoken.mixed', params: { whole: run.whole.text, part } } : part) +
    AFTER_FRACTION
  );
}

/** A unit that is also a word, as "in" is, counts only where no word follows it. */
function withUnits(words: string, text: Formatter): string {
  const alsoWords = text.text({ key: 'spoken.units-that-are-words' }).split('|');
  const pattern = new RegExp(
    `(${NUMBER}|[${SLOT}${AFTER_FRACTION}])( ?[°¢]| \\p{L}+)(?=( [\\p{L}\\d$])?)`,
    'gu',
  );
  return words.replace(pattern, (found, amount: string, written: string, wordAfter?: string) => {
    const unit = written.trim();
    const key = `spoken.unit.${RESPELLED.find((id) => text.text({ key: `spoken.short.${id}` }) === unit) ?? unit}`;
    if (!text.has(key) || (wordAfter && alsoWords.includes(unit))) return found;
    const said = amount === SLOT ? { key: 'spoken.how-many' } : amount;
    const measure = { key, params: { count: countOf(amount), amount: said } };
    return text.text(
      amount === AFTER_FRACTION ? { key: 'spoken.after-fraction', params: { unit: measure } } : measure,
    );
  });
}

function moneyWords(amount: string): Message {
  if (amount === SLOT)
    return { key: 'spoken.dollars', params: { count: MANY, amount: { key: 'spoken.how-many' } } };
  const [, whole = amount, cents] = /^(.+)[.,](\d\d)$/.exec(amount) ?? [];
  const dollars = { key: 'spoken.dollars', params: { count: countOf(whole), amount: whole } };
  return cents ? { key: 'spoken.dollars-and-cents', params: { dollars, cents: Number(cents) } } : dollars;
}

/** Mends words that must agree with the next one. The catalogue lists them as `said>better`, with `|` between. */
function reworded(words: string, text: Formatter): string {
  return text
    .text({ key: 'spoken.reworded.forms' })
    .split('|')
    .map((pair) => pair.split('>'))
    .reduce((all, [said = '', better = '']) => all.replaceAll(said, better), words);
}

function wordsFor(message: Message, text: Formatter, slotKey: string): string {
  const say = (key: string, params?: Message['params']): string => text.text({ key, params });
  const plain = richText(text.parts(message)).map((run) => runWords(run, text));
  const words = withUnits(plain.join(''), text)
    .replace(new RegExp(`\\$(${NUMBER}|${SLOT})`, 'g'), (_, amount: string) => text.text(moneyWords(amount)))
    .replace(
      new RegExp(`(\\d) ${say('spoken.remainder-sign')} (?=\\d)`, 'g'),
      `$1 ${say('spoken.remainder')} `,
    )
    .replace(new RegExp(`\\(([^()]*${SIGN}[^()]*)\\)`, 'g'), (_, inside: string) =>
      say('spoken.parentheses', { inside }),
    )
    .replace(/(^| )\?/g, `$1${say('spoken.question-mark')}`)
    .replace(new RegExp(SIGN, 'g'), (sign) => say(SIGNS[sign] as string))
    .replace(/\b[A-Z]{2,4}\b/g, (points) => [...points].join(' '))
    .replaceAll(SLOT, say(slotKey))
    .replaceAll(AFTER_FRACTION, '');
  return reworded(words, text);
}

/** What a voice should say for a hint, a step, a glossary's meaning or a figure's description. */
export function spokenText(message: Message, text: Formatter): string {
  return wordsFor(message, text, 'spoken.slot');
}

/**
 * A problem as sentences to say in turn: its prompt, its drawings and its cards. A prompt that would give its
 * answer away if it were read out has other words, in the message `spoken.prompt.KEY`.
 */
export function spokenProblem({ prompt, figure, entry }: Question, text: Formatter): string[] {
  const key = `spoken.prompt.${prompt.key}`;
  const asked = text.has(key) ? { ...prompt, key } : prompt;
  const drawings = [figure, boardOf(entry)].flatMap((drawing) => drawing?.description ?? []);
  const cards = ('cards' in entry ? entry.cards : []).map(({ label, figure }) =>
    figure ? { key: 'spoken.card', params: { label, figure: figure.description } } : label,
  );
  const rest = cards.length > 0 ? [...drawings, { key: `spoken.cards.${entry.kind}` }, ...cards] : drawings;
  return [
    // In a choice the slot is for a sign, and "what" would ask for a number.
    wordsFor(asked, text, entry.kind === 'choice' ? 'spoken.blank' : 'spoken.slot'),
    ...rest.map((message) => spokenText(message, text)),
  ];
}
