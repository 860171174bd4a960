import type { JSX, RefObject } from 'preact';
import { NumberPad, type PadKey } from '../number-pad.tsx';
import { useSay, useServices } from '../services.ts';
import { useWatched } from '../watched.ts';
import type { Answering } from './answering.ts';

/** The child's own working. It stays in view while she answers. */
export function Notes({ answering }: { answering: Answering }): JSX.Element {
  const say = useSay();
  const { mode } = useWatched(useServices().hands);
  const { notes, jotting } = answering;
  // With the focus on the keys, the field shows no caret of its own.
  const cursor = jotting && mode === 'gb' && notes !== '' ? '_' : '';
  return (
    <textarea
      ref={jotting ? (answering.field as RefObject<HTMLTextAreaElement>) : null}
      class={jotting ? 'notes field' : 'notes'}
      rows={Math.max(2, notes.split('\n').length)}
      tabIndex={jotting && mode === 'pc' ? 0 : -1}
      readOnly={!jotting}
      inputMode="none"
      spellcheck={false}
      placeholder={say('answering.notes-empty')}
      aria-label={say('answering.notes')}
      value={notes + cursor}
      onInput={(event) => answering.setNotes(event.currentTarget.value)}
      onClick={() => !jotting && answering.setJotting(true)}
    />
  );
}

/** The number pad with the signs, writing in the notes. */
export function NotesPad({ answering }: { answering: Answering }): JSX.Element {
  const say = useSay();
  const add = (text: string): void => answering.setNotes(answering.notes + text);
  const key = (sign: string, name: string): PadKey => ({ sign, label: say(name), onPress: () => add(sign) });
  return (
    <NumberPad
      onDigit={add}
      onErase={() => answering.setNotes(answering.notes.slice(0, -1))}
      onSubmit={() => answering.setJotting(false)}
      submitLabel={say('answering.done')}
      extras={[
        [
          key('+', 'answering.plus'),
          key('−', 'answering.minus'),
          key('=', 'answering.equals'),
          key('/', 'answering.bar'),
        ],
        [
          key('×', 'answering.times'),
          key('÷', 'answering.divided'),
          key('.', 'answering.point'),
          { ...key('\n', 'answering.new-line'), glyph: 'new-line' },
        ],
      ]}
    />
  );
}
