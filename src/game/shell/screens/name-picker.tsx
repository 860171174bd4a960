import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { createRandom, shuffled } from '../../../engine/core/random.ts';
import { MAX_NAME_LENGTH, nameSchema } from '../../../formats/player.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/dialog.tsx';
import { useSay } from '../../ui/services.ts';
import { alphabetOf, nameWith, Speller } from '../../ui/speller.tsx';

const NAMES_A_PAGE = 9;

interface Props {
  /** Other players' names, which would be mixed up with this one. */
  taken: string[];
  onPick: (name: string) => void;
  onBack: () => void;
}

function isTaken(taken: string[], name: string): boolean {
  return taken.some((other) => other.toLowerCase() === name.toLowerCase());
}

function NameSpeller({ taken, onPick, onBack }: Props): JSX.Element {
  const say = useSay();
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string | null>(null);

  function edit(next: string): void {
    const fits = [...next].length <= MAX_NAME_LENGTH;
    setName(fits ? next : name);
    setProblem(fits ? null : 'name.too-long');
  }
  const add = (letter: string): void => edit(nameWith(name, letter));
  function finish(): void {
    const read = nameSchema.safeParse(name);
    if (!read.success) setProblem('name.empty');
    else if (isTaken(taken, read.data)) setProblem('name.taken');
    else onPick(read.data);
  }

  return (
    <Speller
      name="players/spell"
      title={say('name.spell-title')}
      label={say('name.field')}
      letters={alphabetOf(say)}
      value={name}
      note={problem && say(problem, { most: MAX_NAME_LENGTH })}
      onEdit={edit}
      onAdd={add}
      onFinish={finish}
      onBack={onBack}
    >
      <Button effect="digit" onPress={() => add(' ')}>
        {say('name.space')}
      </Button>
    </Speller>
  );
}

/** A name is one press away, and a child who wants their own can spell it with any device. */
export function NamePicker({ taken, onPick, onBack }: Props): JSX.Element {
  const say = useSay();
  const [page, setPage] = useState(0);
  const [spelling, setSpelling] = useState(false);
  const names = useMemo(() => {
    const all = say('name.suggestions')
      .split(',')
      .map((name) => name.trim());
    return shuffled(createRandom(Date.now()), all).filter((name) => !isTaken(taken, name));
  }, []);
  if (spelling) return <NameSpeller taken={taken} onPick={onPick} onBack={() => setSpelling(false)} />;

  const from = (page % Math.ceil(names.length / NAMES_A_PAGE)) * NAMES_A_PAGE;
  return (
    <Page name="players/name" class="wide" title={say('name.title')} onBack={onBack}>
      <div class="tiles names">
        {names.slice(from, from + NAMES_A_PAGE).map((name) => (
          <Button key={name} onPress={() => onPick(name)}>
            {name}
          </Button>
        ))}
      </div>
      <div class="row">
        <Button class="blue" onPress={() => setPage(page + 1)}>
          {say('name.more')}
        </Button>
        <Button class="blue" onPress={() => setSpelling(true)}>
          {say('name.spell')}
        </Button>
      </div>
    </Page>
  );
}
