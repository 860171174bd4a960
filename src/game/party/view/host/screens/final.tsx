import type { JSX } from 'preact';
import { Button } from '../../../../ui/button.tsx';
import { useSay } from '../../../../ui/services.ts';
import { useWatched } from '../../../../ui/watched.ts';
import type { RoundRecord } from '../../../rules/types.ts';
import { winnerOf } from '../../headings.ts';
import { Gallery } from '../../parts/gallery.tsx';
import { Podium } from '../../parts/podium.tsx';
import { keyOf } from '../sheets.ts';
import type { Show } from './show.ts';
import { Corner, Stage } from './stage.tsx';

function galleryRounds({ view }: Show): RoundRecord[] {
  return view.history.filter(({ pictures }) => view.settings.mode === 'guess' || pictures.length > 0);
}

interface Props {
  show: Show;
  onGallery: () => void;
  onNewParty: () => void;
}

export function Final({ show, onGallery, onNewParty }: Props): JSX.Element {
  const say = useSay();
  const { hosting, view } = show;
  const isRoyale = view.settings.mode === 'royale';
  const players = view.players
    .filter(({ standing }) => standing !== 'waiting')
    .map(({ name, avatar, rank, points }) => ({ name, avatar, rank, points: isRoyale ? undefined : points }));
  const bar = (
    <>
      <Corner show={show} />
      <h1 class="party-heading">{winnerOf(say, players)}</h1>
    </>
  );
  return (
    <Stage name="party/final" class="host-final" show={show} bar={bar} chooses>
      <div class="host-column">
        <Podium players={players}>
          <div class="host-buttons">
            {galleryRounds(show).length > 0 && (
              <Button onPress={onGallery}>{say('party.gallery.title')}</Button>
            )}
            <Button class="green" onPress={() => hosting.send({ kind: 'again' })}>
              {say('party.again')}
            </Button>
            <Button onPress={onNewParty}>{say('party.host.new-party')}</Button>
          </div>
        </Podium>
      </div>
    </Stage>
  );
}

export function PartyGallery({ show, onBack }: { show: Show; onBack: () => void }): JSX.Element {
  const say = useSay();
  const { hosting, view } = show;
  useWatched(hosting.portfolio.finished);
  const records = galleryRounds(show);
  if (view.settings.mode === 'guess') {
    const rounds = records.map((record) => ({
      word: say(`party.word.${record.word}`),
      pictures: [
        {
          key: String(record.round),
          name: say('party.host.robot'),
          avatar: null,
          drawing: hosting.portfolio.of(record) ?? [],
        },
      ],
    }));
    return <Gallery rounds={rounds} onBack={onBack} />;
  }
  const rounds = records.map(({ word, pictures }) => ({
    word: say(`party.word.${word}`),
    pictures: pictures.map((picture) => ({
      ...picture,
      key: keyOf(picture),
      drawing: hosting.sheets.of(picture).value,
    })),
  }));
  function hide(key: string): void {
    const picture = records.flatMap(({ pictures }) => pictures).find((other) => keyOf(other) === key);
    if (picture) hosting.send({ kind: 'hide', seat: picture.seat, sheet: picture.sheet, hidden: true });
  }
  return <Gallery rounds={rounds} onBack={onBack} onHide={hide} />;
}
