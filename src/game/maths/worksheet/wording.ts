import type { Formatter } from '../../../text/format.ts';
import type { Message } from '../../../text/message.ts';
import type { Entry } from '../entry.ts';
import type { Problem } from '../problem.ts';

/** A prompt that speaks of the screen's marker or arm has words for paper, in the message `worksheet.prompt.KEY`. */
export function paperPrompt({ prompt }: Problem, text: Formatter): Message {
  const key = `worksheet.prompt.${prompt.key}`;
  return text.has(key) ? { ...prompt, key } : prompt;
}

/** The form that a typed answer must take, where the pad would have shown it and a line cannot. */
export function formWanted(entry: Entry): Message | null {
  if (entry.kind === 'columns' && entry.operation === 'divide') return { key: 'worksheet.form.remainder' };
  if (entry.kind !== 'fraction' && entry.kind !== 'number') return null;
  const told = ['simplest', 'mixed', 'remainder'].includes(entry.form);
  return told ? { key: `worksheet.form.${entry.form}` } : null;
}
