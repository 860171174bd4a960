import messages from '../../content/messages/en/class/roster-file.json';
import type { Roster } from '../formats/roster-file/roster.ts';
import { createFormatter } from '../text/format.ts';
import type { Checked } from './checked.ts';
import { counted } from './words.ts';

const formatter = createFormatter(messages, 'en');

/** There is no preview here in which to confirm a guess, so a list that is in doubt gives no names. */
export function checkRoster({ refusal, doubt, pupils: found, skipped, notes }: Roster): Checked {
  const fault = refusal ?? doubt;
  const remarks = fault ? [fault] : [...skipped, ...notes].sort((a, b) => a.line - b.line);
  const problems = remarks.map(({ line, message }) => ({ line, message: formatter.text(message) }));
  const pupils = fault ? [] : found.map(({ name }) => ({ name }));
  const names = pupils.map(({ name }) => `\n  ${name}`).join('');
  return {
    report: { kind: 'roster', problems, pupils },
    usable: !fault,
    summary: fault
      ? 'This class list cannot be used as it is.'
      : `Read as a class list of ${counted(pupils.length, 'student')}:${names}`,
  };
}
