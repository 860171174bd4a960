import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { type Duty, isDone } from './duties.ts';
import { Progress } from './progress.tsx';
import { nameOf } from './words.ts';

const A_PAGE = 3;

interface Props {
  duties: Duty[];
  onChoose: (id: string) => void;
  onBack: () => void;
}

/** A child's assignments, with those still to do first. */
export function DutyList({ duties, onChoose, onBack }: Props): JSX.Element {
  const say = useSay();
  const [turns, setTurns] = useState(0);
  const pages = Math.ceil(duties.length / A_PAGE);
  const page = turns % pages;
  const sorted = [...duties].sort((a, b) => Number(isDone(a)) - Number(isDone(b)));
  return (
    <Page
      name="assignment/list"
      class="wide"
      step={`${page}`}
      title={say('my-class.assignments')}
      onBack={onBack}
    >
      <div class="menu duties">
        {sorted.slice(page * A_PAGE, (page + 1) * A_PAGE).map((duty) => (
          <Button key={duty.assignment.id} onPress={() => onChoose(duty.assignment.id)}>
            <Icon name={isDone(duty) ? 'crown' : 'flag'} />
            <bdi class="duty-name">{say(nameOf(duty.assignment))}</bdi>
            <Progress tries={duty.tally.tries} problems={duty.assignment.problems} />
          </Button>
        ))}
        {pages > 1 && (
          <Button class="blue" onPress={() => setTurns(turns + 1)}>
            {say('assignment.more', { page: page + 1, pages })}
          </Button>
        )}
      </div>
    </Page>
  );
}
