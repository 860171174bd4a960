import type { JSX } from 'preact';
import type { Art } from '../../../../engine/sprites.ts';
import type { Look } from '../../../../formats/look.ts';
import type { Summary } from '../../../learning/summary.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { Portrait, Sprite } from '../../../ui/sprite.tsx';
import { Chart, Island } from './chart.tsx';
import { standingIn, suggestion } from './standing.ts';
import { Stars } from './stars.tsx';
import { type Shelf, skillName, skillsOn, topicShelves } from './subjects.ts';

/** The ways off the map besides its topics. */
const ERRANDS = ['standards', 'worksheets'] as const;
export type Errand = (typeof ERRANDS)[number];

interface Props {
  art: Art;
  look: Look;
  summary: Summary;
  /** The topic or errand that the player has come back from. */
  from: string | undefined;
  onTopic: (topic: Shelf) => void;
  onErrand: (errand: Errand) => void;
  onBack: () => void;
}

/** The six topics as islands, each with the stars won on it. The hero waits at the one to try next. */
export function TreasureMap({ art, look, summary, from, onTopic, onErrand, onBack }: Props): JSX.Element {
  const say = useSay();
  const topics = topicShelves();
  const all = topics.flatMap(skillsOn);
  const next = suggestion(summary, all);

  function island(topic: Shelf): JSX.Element {
    const skills = skillsOn(topic);
    const { status, stars, most } = standingIn(summary, skills);
    const isNext = skills.some((skill) => skill === next);
    return (
      <li key={topic.id}>
        <Island>
          <Sprite art={art} layers={[`topics/${topic.id}`]} />
          {status === 'mastered' && <Icon name="crown" />}
          {isNext && <Portrait art={art} look={look} />}
          <span class="plate">
            <Stars stars={stars} most={most} />
          </span>
        </Island>
        <Button
          class={status === 'mastered' ? 'green' : ''}
          first={from ? from === topic.id : isNext}
          onPress={() => onTopic(topic)}
        >
          {say(topic.title)}
        </Button>
      </li>
    );
  }

  return (
    <Chart
      name="practice/map"
      title={say('practice.map')}
      text={next && say('practice.next', { skill: skillName(next.id) })}
      islands={topics.map(island)}
      onBack={onBack}
    >
      <div class="row">
        {ERRANDS.map((errand) => (
          <Button key={errand} class="blue" first={from === errand} onPress={() => onErrand(errand)}>
            {say(`practice.${errand}`)}
          </Button>
        ))}
      </div>
    </Chart>
  );
}
