import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ACCOUNTS } from '../../../../formats/api/accounts.ts';
import { MAX_FULL_NAME_LENGTH } from '../../../../formats/class/class.ts';
import { CLASS_CODE_LENGTH, CODE_LETTERS, type Picture } from '../../../../formats/class/pictures.ts';
import { call } from '../../../../storage/sync/client.ts';
import type { Entrant } from '../../../../storage/sync/enroll.ts';
import { Button } from '../../../ui/button.tsx';
import { useSay } from '../../../ui/services.ts';
import { Speller } from '../../../ui/speller.tsx';
import { PicturePad } from './picture-pad.tsx';
import { refusalKey } from './refusals.ts';

interface Props {
  server: string;
  code: string | null;
  /** Gives what went wrong, or null if nothing did. */
  onEntrant: (entrant: Entrant) => Promise<string | null>;
  onAdult: () => void;
  onBack: () => void;
}

const CODE = new RegExp(`^[${CODE_LETTERS}]{0,${CLASS_CODE_LENGTH}}$`);
/** Some rosters have numbers in place of names. */
const DIGITS = '1234567890';
const tidy = (code: string): string => code.toUpperCase().replace(/[\s-]/g, '');

/** Asks for the three things on a pupil's card. */
export function PupilSignIn({ server, onEntrant, onAdult, onBack, ...link }: Props): JSX.Element {
  const say = useSay();
  const linked = tidy(link.code ?? '');
  const [code, setCode] = useState(CODE.test(linked) ? linked : '');
  const [name, setName] = useState('');
  const [showsDigits, setShowsDigits] = useState(false);
  const [step, setStep] = useState<'code' | 'name' | 'pictures'>(
    code.length === CLASS_CODE_LENGTH ? 'name' : 'code',
  );
  const [problem, setProblem] = useState<string | null>(null);

  function go(next: typeof step): void {
    setProblem(null);
    setStep(next);
  }
  function editCode(text: string): void {
    const next = tidy(text);
    setCode(CODE.test(next) ? next : code);
    const why = next.length > CLASS_CODE_LENGTH ? 'join.code-length' : 'join.code-letter';
    setProblem(CODE.test(next) ? null : say(why, { length: CLASS_CODE_LENGTH }));
  }
  function editName(next: string): void {
    const fits = [...next].length <= MAX_FULL_NAME_LENGTH;
    setName(fits ? next : name);
    setProblem(fits ? null : say('name.too-long', { most: MAX_FULL_NAME_LENGTH }));
  }
  async function signIn(pictures: Picture[]): Promise<string | null> {
    const reply = await call({ server }, ACCOUNTS.join, { body: { code, name: name.trim(), pictures } });
    return reply.ok
      ? onEntrant({ server, signedIn: reply.value, pictures })
      : say(refusalKey(reply.error, 'pupil'));
  }

  if (step === 'pictures') {
    return (
      <PicturePad
        name="join/pictures"
        title={say('join.pictures-title')}
        prompt={say('join.pictures')}
        face={
          <p class="plate words join-card">
            <bdi>{name}</bdi> <span>{code}</span>
          </p>
        }
        onFull={signIn}
        onBack={() => go('name')}
      >
        <Button class="blue" onPress={() => go('code')}>
          {say('join.change')}
        </Button>
      </PicturePad>
    );
  }
  if (step === 'name') {
    const add = (letter: string): void =>
      editName(name + (/(^|\s)$/.test(name) ? letter : letter.toLowerCase()));
    return (
      <Speller
        name="join/name"
        title={say('join.name-title')}
        label={say('name.field')}
        letters={showsDigits ? DIGITS : say('name.letters').replace(/\P{Lu}/gu, '')}
        value={name}
        note={problem ?? say('join.name', { code })}
        onEdit={editName}
        onAdd={add}
        onFinish={() => (name.trim() === '' ? setProblem(say('name.empty')) : go('pictures'))}
        onBack={() => go('code')}
      >
        <Button class="blue" onPress={() => setShowsDigits(!showsDigits)}>
          {say('join.more-keys')}
        </Button>
        <Button effect="digit" onPress={() => add(' ')}>
          {say('name.space')}
        </Button>
      </Speller>
    );
  }
  const isWhole = code.length === CLASS_CODE_LENGTH;
  return (
    <Speller
      name="join/code"
      class="join-code"
      title={say('join.code-title')}
      label={say('join.code-field')}
      letters={CODE_LETTERS}
      value={code}
      note={problem ?? say('join.code')}
      onEdit={editCode}
      onAdd={(letter) => editCode(code + letter)}
      onFinish={() =>
        isWhole ? go('name') : setProblem(say('join.code-length', { length: CLASS_CODE_LENGTH }))
      }
      onBack={onBack}
    >
      <Button class="blue" onPress={onAdult}>
        {say('join.adult')}
      </Button>
    </Speller>
  );
}
