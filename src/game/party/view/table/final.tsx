import type { ComponentProps, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { type Say, useSay } from '../../../ui/services.ts';
import { BLANK } from '../../rules/ink.ts';
import { Sketch } from '../easel/sketch.tsx';
import { winnerOf } from '../headings.ts';
import { Gallery } from '../parts/gallery.tsx';
import { Podium } from '../parts/podium.tsx';
import { bestScore, keepScore } from './best.ts';
import type { Playing } from './session.ts';
import { animalOf } from './words.ts';

/** A podium for one leaves room for this many of the game's pictures. */
const STRIP = 5;

type Pages = ComponentProps<typeof Gallery>['rounds'];

/** A page for each word, with every picture of it that is not blank. */
function pagesOf(say: Say, { session, view: { settings, played } }: Playing): Pages {
  const pictures = played
    .map(({ sheet, avatar, word }) => ({
      word,
      key: String(sheet),
      ...(settings.mode === 'draw'
        ? { avatar, name: animalOf(say, avatar) }
        : { avatar: null, name: say('party.table.robot') }),
      drawing: session.sheets.value[sheet] ?? BLANK,
    }))
    .filter(({ drawing }) => drawing.length > 0);
  return [...new Set(pictures.map(({ word }) => word))].map((id) => ({
    word: say(`party.word.${id}`),
    pictures: pictures.filter(({ word }) => word === id),
  }));
}

/** The podium, and the ways on from it. */
export function Final({
  onAgain,
  onExit,
  ...playing
}: Playing & { onAgain: () => void; onExit: () => void }): JSX.Element {
  const { settings, players } = playing.view;
  const say = useSay();
  const solo = players.length === 1 ? players[0] : undefined;
  const [best] = useState(() => bestScore(settings));
  const [browsing, setBrowsing] = useState(false);
  useLayoutEffect(() => solo && keepScore(settings, solo.points), []);
  const pages = pagesOf(say, playing);
  if (browsing) return <Gallery rounds={pages} onBack={() => setBrowsing(false)} />;

  const named = players.map((player) => ({ ...player, name: animalOf(say, player.avatar) }));
  function heading(): string {
    if (solo && solo.points > best) return say('party.table.record');
    if (solo) return best > 0 ? say('party.table.to-beat', { best }) : say('party.over');
    return winnerOf(say, named);
  }

  return (
    <Screen name="party/table/final" class="table-scene table-final" lingers onBack={onExit}>
      <h1 class="party-bar party-heading">{heading()}</h1>
      {solo && pages.length > 0 && (
        <ul class="table-strip">
          {pages.slice(-STRIP).map(({ word, pictures }) => (
            <li key={word} class="party-paper">
              <Sketch drawing={pictures[0]?.drawing ?? BLANK} label={word} />
            </li>
          ))}
        </ul>
      )}
      <Podium players={named}>
        <div class="table-buttons">
          <Button class="green" onPress={onAgain}>
            {say('party.again')}
          </Button>
          <Button unavailable={pages.length === 0} onPress={() => setBrowsing(true)}>
            {say('party.gallery.title')}
          </Button>
          <Button onPress={onExit}>{say('party.table.other')}</Button>
        </div>
      </Podium>
    </Screen>
  );
}
