const NOTE_LINES = 5;
const LINE_LENGTH = 17;

/** What a keyboard has in place of the proper signs. */
const SIGNS: Record<string, string> = { '-': '−', '*': '×', x: '×', X: '×', ':': '÷' };

/**
 * Jottings as they are kept: digits and signs only, with a full line running on to the next. They are
 * never worked out. Null if they would not fit.
 */
export function tidyNotes(text: string): string | null {
  const lines = text
    .replace(/[-*xX:]/g, (sign) => SIGNS[sign] ?? sign)
    .replace(/[^\d+−×÷=./ \n]/g, '')
    .split('\n')
    .flatMap((line) => line.match(new RegExp(`.{1,${LINE_LENGTH}}`, 'g')) ?? ['']);
  return lines.length <= NOTE_LINES ? lines.join('\n') : null;
}
