import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Look } from '../../../../formats/look.ts';
import type { Dungeon } from '../../../../formats/quest-content.ts';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { Glyph, Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { Portrait, Sprite } from '../../../ui/sprite.tsx';
import { isReached, piecesOf } from '../../rules/campaign.ts';
import type { Assets } from '../assets.ts';
import { creatureName, levelName } from '../narration.ts';
import { Chart, Island } from '../practice/chart.tsx';
import { Actor } from '../story/actor.tsx';
import { bossOf } from '../story/tale.ts';
import { entryTo } from './destinations.ts';

interface Props {
  assets: Assets;
  look: Look;
  finished: readonly string[];
  /** The level that the hero is in, or will go on to. */
  current: string;
  onChoose: (level: string) => void;
  onBack: () => void;
}

function Levels({ assets, finished, dungeon, onChoose, onBack }: Props & { dungeon: Dungeon }): JSX.Element {
  const say = useSay();
  const { art, content } = assets;
  const boss = bossOf(content, dungeon);
  const won = piecesOf(content, finished).includes(dungeon.id);
  const entry = entryTo(content, dungeon, finished);
  function level(id: string, index: number): JSX.Element {
    const state = finished.includes(id) ? 'done' : isReached(content, finished, id) ? 'open' : 'locked';
    return (
      <Button
        key={id}
        first={id === entry}
        unavailable={state === 'locked'}
        label={say(`levels.${state}`, { number: index + 1, level: levelName(id) })}
        onPress={() => onChoose(id)}
      >
        <span class="level-mark">
          {state === 'done' ? <Glyph name="check" class="face" /> : say('number', { number: index + 1 })}
        </span>{' '}
        <span class="level-name">{say(levelName(id))}</span>
      </Button>
    );
  }
  return (
    <Page name="quest/dungeon" class="wide" title={say(`dungeon.${dungeon.id}`)} onBack={onBack}>
      <p class="words">{say(`dungeon.${dungeon.id}.topic`)}</p>
      <div class="spread">
        {boss && (
          <div class="showcase guardian">
            <div class={`slot niche land-${dungeon.id}`}>
              <Actor art={art} sprite={`creatures/${boss}`} />
            </div>
            <p class="words">
              {won && <Icon name="crown" />}
              {say(won ? 'levels.piece-won' : 'levels.piece-guarded', { boss: creatureName(boss) })}
            </p>
          </div>
        )}
        <div class="menu levels">
          {dungeon.levels.map(level)}
          <Button class="blue" effect="back" onPress={onBack}>
            {say('back')}
          </Button>
        </div>
      </div>
    </Page>
  );
}

/** The map of the dungeons, and then the levels of the one that is chosen. */
export function LevelSelect(props: Props): JSX.Element {
  const { assets, look, finished, current, onBack } = props;
  const { art, content } = assets;
  const say = useSay();
  const [{ dungeon, open }, show] = useState({
    dungeon: content.dungeons.find(({ levels }) => levels.includes(current)),
    open: false,
  });
  if (dungeon && open)
    return <Levels {...props} dungeon={dungeon} onBack={() => show({ dungeon, open: false })} />;

  const pieces = piecesOf(content, finished);
  function island(one: Dungeon): JSX.Element {
    const { id, levels } = one;
    const boss = bossOf(content, one);
    const count = { done: levels.filter((level) => finished.includes(level)).length, all: levels.length };
    const won = pieces.includes(id);
    const names = { topic: { key: `dungeon.${id}.topic` }, dungeon: { key: `dungeon.${id}` } };
    return (
      <li key={id} class="dungeon-island">
        <Island>
          <Sprite art={art} layers={[`story/${id}`]} />
          {boss && (
            <span class={`medallion land-${id}`}>
              <Sprite art={art} layers={[`creatures/${boss}`]} />
            </span>
          )}
          {won && <Icon name="crown" />}
          {levels.includes(current) && <Portrait art={art} look={look} />}
          <span class="pips">
            {levels.map((level) => (
              <span key={level} class={finished.includes(level) ? 'done' : undefined} />
            ))}
          </span>
        </Island>
        <Button
          class={won ? 'green' : ''}
          first={one === dungeon}
          label={say('levels.dungeon', { ...names, ...count })}
          onPress={() => show({ dungeon: one, open: true })}
        >
          {say(names.topic)}
        </Button>
      </li>
    );
  }
  return (
    <Chart
      name="quest/levels"
      title={say('levels.title')}
      text={say('quest.pieces', { held: pieces.length, all: content.dungeons.length })}
      islands={content.dungeons.map(island)}
      onBack={onBack}
    />
  );
}
