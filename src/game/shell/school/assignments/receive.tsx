import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Handout, readLink } from '../../../../formats/class/assignment-code.ts';
import {
  type AssignmentFile,
  MAX_ASSIGNMENT_FILE_BYTES,
  MAX_ASSIGNMENT_FILE_MEGABYTES,
  readAssignmentFile,
} from '../../../../formats/class/assignment-file.ts';
import type { Player } from '../../../../formats/player.ts';
import type { Result } from '../../../../formats/versioned.ts';
import { receiveHomework } from '../../../../storage/homework.ts';
import { readPicked } from '../../../../storage/picked-file.ts';
import type { Store } from '../../../../storage/store.ts';
import { Button } from '../../../ui/button.tsx';
import { DeadEnd } from '../../../ui/dead-end.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { Reading } from '../../../ui/fetched.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import { NewPlayer } from '../../screens/new-player.tsx';
import { Players } from '../../screens/players.tsx';
import { useHousehold, useShell } from '../../shell.ts';
import './assignments.css';
import { Terms } from './terms.tsx';
import { loadWords } from './words.ts';

/** What follows `#/do/` in a link, a code that has been read, or a file. */
export type Delivery = string | Handout | Blob;

/** An error is the key of what to say. */
async function unwrap(delivery: Delivery): Promise<Result<AssignmentFile, string>> {
  if (delivery instanceof Blob) {
    const file = await readPicked(delivery, MAX_ASSIGNMENT_FILE_BYTES, readAssignmentFile);
    return file.ok ? file : { ok: false, error: `assignment.file.${file.error}` };
  }
  const handout =
    typeof delivery === 'string' ? readLink(delivery) : ({ ok: true, value: delivery } as const);
  return handout.ok
    ? { ok: true, value: { ...handout.value, pack: null } }
    : { ok: false, error: `assignment.link.${handout.error}` };
}

/** Says whether it was kept. Nothing is if its questions do not fit. */
async function keep(store: Store, file: AssignmentFile, opener: Player | null): Promise<boolean> {
  const { assignment, wholeClass, pack } = file;
  const id = assignment.work.kind === 'pack' && assignment.work.pack;
  if (pack && id && !(await store.questionPacks.list()).some((label) => label.id === id)) {
    const label = { id, title: pack.title, count: pack.questions.length };
    if (!(await store.questionPacks.put(label, JSON.stringify(pack))).ok) return false;
  }
  const who = opener?.id ?? null;
  await receiveHomework(store.database, assignment, {
    player: wholeClass ? null : who,
    opener: who,
    now: Date.now(),
  });
  return true;
}

interface Props {
  delivery: Delivery;
  onReceived: () => void;
  onBack: () => void;
}

/** Shows what has arrived, and stores it only when told to. */
export function Receive({ delivery, onReceived, onBack }: Props): JSX.Element {
  const services = useServices();
  const { profile } = useShell();
  const { players } = useHousehold();
  const say = useSay();
  const loading = useLoaded(() => loadWords(services).then(() => unwrap(delivery)));
  const [step, setStep] = useState<'preview' | 'who' | 'storing' | 'not-stored'>('preview');
  const arrived = loading.value;
  if (!arrived) return <Waiting loading={loading} onBack={onBack} />;
  if (!arrived.ok || step === 'not-stored') {
    const text = say(arrived.ok ? 'assignment.not-stored' : arrived.error, {
      megabytes: MAX_ASSIGNMENT_FILE_MEGABYTES,
    });
    return <DeadEnd name="assignment/refused" title={say('import.refused')} text={text} onBack={onBack} />;
  }

  const { assignment, wholeClass } = arrived.value;
  const toPreview = (): void => setStep('preview');
  const store = (): void => {
    setStep('storing');
    void keep(services.store, arrived.value, profile.household.value.player).then((kept) =>
      kept ? onReceived() : setStep('not-stored'),
    );
  };
  if (step === 'storing') return <Reading onBack={() => undefined} />;
  if (step === 'who') {
    return players.length === 0 ? (
      <NewPlayer onAdded={store} onBack={toPreview} />
    ) : (
      <Players onChosen={store} onBack={toPreview} />
    );
  }
  return (
    <Page name="assignment/preview" class="wide assignment" title={say('assignment.new')} onBack={onBack}>
      <Terms assignment={assignment} />
      <p class="words">{say(wholeClass ? 'assignment.for-all' : 'assignment.for-some')}</p>
      {assignment.hidesGames && <p class="words">{say('assignment.hides')}</p>}
      <div class="row">
        <Button first class="green" onPress={wholeClass ? store : () => setStep('who')}>
          {say('assignment.add')}
        </Button>
        <Button onPress={onBack}>{say('assignment.not-now')}</Button>
      </div>
    </Page>
  );
}
