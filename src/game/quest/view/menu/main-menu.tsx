import type { JSX } from 'preact';
import type { Player } from '../../../../formats/player.ts';
import type { QuestSave } from '../../../../formats/quest-save.ts';
import { money } from '../../../maths/numerals.ts';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { piecesOf } from '../../rules/campaign.ts';
import type { Assets } from '../assets.ts';
import { Crown, HeroFigure } from '../story/actor.tsx';
import './menu.css';

const ICONS = {
  continue: 'sword',
  'new-game': 'chest',
  'level-select': 'crown',
  tutorial: 'bulb',
  expedition: 'map',
  friends: 'slime',
  'own-level': 'pencil',
  options: 'gear',
  close: 'moon',
  back: 'way',
};

export type Entry = keyof typeof ICONS;

interface Props {
  name: string;
  assets: Assets;
  player: Player;
  standing: QuestSave;
  text: string;
  /** The first is the big one, and the default. */
  entries: Entry[];
  /** The entry that the player has come back from. */
  from: Entry | null;
  onChoose: (entry: Entry) => void;
}

/** The hero and her crown so far, beside what she can do next. */
export function MainMenu({
  name,
  assets,
  player,
  standing,
  text,
  entries,
  from,
  onChoose,
}: Props): JSX.Element {
  const say = useSay();
  const held = piecesOf(assets.content, standing.finishedLevels);
  const pieces = say('quest.pieces', { held: held.length, all: assets.content.dungeons.length });
  return (
    <Page name={name} class="wide" title={player.name} onBack={() => onChoose('back')}>
      <p class="words">{text}</p>
      <div class="spread">
        <div class="showcase">
          <div class="slot niche trophy lamplit" role="img" aria-label={pieces}>
            <Crown assets={assets} held={held} />
            <HeroFigure art={assets.art} look={player.look} />
          </div>
          <p class="wealth gold">
            <Icon name="coin" />
            {say(money(standing.hero.cents))}
          </p>
        </div>
        <div class={entries.length > 3 ? 'menu entries paired' : 'menu entries'}>
          {entries.map((entry, i) => (
            <Button
              key={entry}
              class={i === 0 ? 'lead green' : ''}
              first={entry === from}
              effect={entry === 'back' ? 'back' : 'select'}
              onPress={() => onChoose(entry)}
            >
              <Icon name={ICONS[entry]} />
              <span class="entry-name">{say(entry === 'back' ? 'back' : `quest.${entry}`)}</span>
            </Button>
          ))}
        </div>
      </div>
    </Page>
  );
}
