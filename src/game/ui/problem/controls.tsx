import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { spokenProblem, spokenText } from '../../maths/spoken.ts';
import { Button } from '../button.tsx';
import { Glyph } from '../glyph.tsx';
import { NumberPad } from '../number-pad.tsx';
import { useSay, useServices } from '../services.ts';
import type { Answering } from './answering.ts';
import { Hand } from './cards.tsx';
import { Dials } from './dials.tsx';
import { extraKeys } from './drafts/keys.ts';
import { FlipKey } from './flip.tsx';
import { isBare } from './layout.ts';
import { Notes, NotesPad } from './notes.tsx';
import { ReadAloud } from './read-aloud.tsx';
import { SubmitKey, UndoKey } from './submit-key.tsx';

/** These leave room for the tools beside them, even on a phone. */
const FEW_KEYS: readonly Answering['draft']['kind'][] = ['pointer', 'shade', 'squares'];

function Keys({ answering }: { answering: Answering }): JSX.Element {
  const say = useSay();
  const { draft, edit } = answering;
  if (answering.jotting) return <NotesPad answering={answering} />;
  if (draft.kind === 'cards') return <Hand answering={answering} draft={draft} />;
  if (draft.kind === 'pointer' || draft.kind === 'shade')
    return <Dials answering={answering} draft={draft} />;
  if (draft.kind === 'squares') {
    return (
      <div class="grid-keys">
        <UndoKey answering={answering} worded />
        <SubmitKey answering={answering} />
      </div>
    );
  }
  return (
    <NumberPad
      onDigit={(text) => edit({ type: 'text', text })}
      onErase={() => edit({ type: 'erase' })}
      onSubmit={answering.submit}
      extras={extraKeys(draft).map((row) =>
        row.map((key) => ({ ...key, label: say(key.label), onPress: () => edit(key.edit) })),
      )}
    />
  );
}

/** Unasked, it reads the problem once, and then each hint or remark as it comes. */
function Reader({ answering, aside }: { answering: Answering; aside: boolean }): JSX.Element {
  const { text } = useServices();
  const { problem, hinted, remark, heeded } = answering;
  const question = useMemo(() => spokenProblem(problem, text), [problem, text]);
  const hint = hinted ? [spokenText(problem.hint, text)] : [];
  const news = remark ? [spokenText(remark, text)] : hinted || heeded ? hint : question;
  return <ReadAloud sentences={[...question, ...hint]} news={news} aside={aside} />;
}

/** Everything that there is to press while answering. */
export function Controls({ answering }: { answering: Answering }): JSX.Element {
  const say = useSay();
  const { problem, hinted, jotting, notes } = answering;
  const bare = isBare(problem, useServices().text);
  const crowded = jotting || !FEW_KEYS.includes(answering.draft.kind);
  return (
    // A click must leave the focus where it is, or Enter would press the clicked key again.
    <div class={jotting ? 'controls jotting' : 'controls'} onMouseDown={(event) => event.preventDefault()}>
      {(jotting || notes !== '') && <Notes answering={answering} />}
      <div class={crowded ? 'controls-keys many-keys' : 'controls-keys'}>
        <div class="tools">
          <Reader answering={answering} aside={bare && !hinted} />
          <FlipKey aside={bare && !hinted} />
          {problem.workspace && (
            <Button
              class="blue tool"
              label={say('answering.notes')}
              effect={null}
              onPress={() => answering.setJotting(true)}
            >
              <Glyph name="pencil" />
            </Button>
          )}
        </div>
        <Keys answering={answering} />
      </div>
    </div>
  );
}
