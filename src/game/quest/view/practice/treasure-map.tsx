import type { JSX } from 'preact';
import type { Art } from '../../../../engine/sprites.ts';
import type { Look } from '../../../../formats/look.ts';
import type { Summary } from '../../../learning/summary.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay } from '../../../ui/services.ts';
import { Portrait, Sprite } from '../../../ui/sprite.tsx';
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

/** Winds through two rows of three islands. */
const TRAIL =
  'M50 30C80 5 110 50 150 30S215 8 250 30C330 70 290 86 150 80S-20 95 50 122S115 100 150 122S220 140 250 122';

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
        <div
          class="island"
          onClick={({ currentTarget }) => currentTarget.parentElement?.querySelector('button')?.click()}
        >
          <Sprite art={art} layers={[`topics/${topic.id}`]} />
          {status === 'mastered' && <Icon name="crown" />}
          {isNext && <Portrait art={art} look={look} />}
          <span class="plate">
            <Stars stars={stars} most={most} />
          </span>
        </div>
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
    <Screen name="practice/map" class="page treasure" onBack={onBack}>
      <section class="chart">
        <header>
          <h1>{say('practice.map')}</h1>
          {next && <p>{say('practice.next', { skill: skillName(next.id) })}</p>}
        </header>
        <div class="islands">
          <svg class="trail" viewBox="0 0 300 170" preserveAspectRatio="none" aria-hidden="true">
            <path d={TRAIL} />
          </svg>
          <ul>{topics.map(island)}</ul>
        </div>
        <div class="row">
          {ERRANDS.map((errand) => (
            <Button key={errand} class="blue" first={from === errand} onPress={() => onErrand(errand)}>
              {say(`practice.${errand}`)}
            </Button>
          ))}
        </div>
      </section>
    </Screen>
  );
}
