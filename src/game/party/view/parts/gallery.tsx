import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Drawing } from '../../../../formats/party/ink.ts';
import { Button } from '../../../ui/button.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import { Frame } from './frame.tsx';
import './gallery.css';
import { PartyIcon } from './icon.tsx';
import { Robot } from './robot.tsx';

const TURN_MS = 10_000;
/** No picture is narrower than this. The wall scrolls instead. */
const LEAST_EM = 6;
const SHRINK = 0.96;

interface Hung {
  key: string;
  name: string;
  avatar: number | null;
  drawing: Drawing;
}

interface Props {
  /** `word` is as players read it. */
  rounds: readonly { word: string; pictures: readonly Hung[] }[];
  onBack: () => void;
  onHide?: ((key: string) => void) | undefined;
}

/** Makes the pictures as large as will all fit on the wall, with their names, however those wrap. */
function hang(wall: HTMLElement): void {
  const least = LEAST_EM * parseFloat(getComputedStyle(wall).fontSize);
  for (let width = Math.min(wall.clientWidth, wall.clientHeight); ; width *= SHRINK) {
    wall.style.setProperty('--picture', `${Math.floor(Math.max(width, least))}px`);
    if (width <= least || wall.scrollHeight <= wall.clientHeight) return;
  }
}

/** Every round's drawings, a round at a time. It turns by itself until it is stopped. */
export function Gallery({ rounds, onBack, onHide }: Props): JSX.Element {
  const say = useSay();
  const [turned, setTurned] = useState(0);
  const [stopped, setStopped] = useState(false);
  const [hiding, setHiding] = useState(false);
  const hung = rounds.filter(({ pictures }) => pictures.length > 0);
  const page = Math.min(turned, hung.length - 1);
  const round = hung[page];
  const wall = useRef<HTMLDivElement>(null);
  // The wall's size follows the window's, and the height of the hints for the device in hand.
  const { picture: size, hands } = useServices();
  useLayoutEffect(
    () => void (wall.current && hang(wall.current)),
    [page, round?.pictures.length, hiding, useWatched(size), useWatched(hands)],
  );
  const turn = (by: number): void => setTurned((page + by + hung.length) % hung.length);
  const several = hung.length > 1;
  useEffect(() => {
    if (stopped || hiding || !several) return undefined;
    const timer = setTimeout(() => turn(1), TURN_MS);
    return () => clearTimeout(timer);
  }, [page, hung.length, stopped, hiding]);

  function hide(key: string): void {
    setHiding(false);
    onHide?.(key);
  }
  const back = hiding ? () => setHiding(false) : onBack;
  return (
    <Screen name="party/gallery" class="party-gallery" step={`${hiding} ${hung.length}`} onBack={back}>
      <div class="party-bar" aria-live="polite">
        <h1 class="party-heading">
          {hiding ? say('party.gallery.which') : (round?.word ?? say('party.gallery.title'))}
        </h1>
        {several && !hiding && <p>{say('party.gallery.page', { page: page + 1, pages: hung.length })}</p>}
      </div>
      {round ? (
        <div ref={wall} class="party-wall">
          <ul>
            {round.pictures.map(({ key, ...picture }) => (
              <li key={key}>
                {hiding ? (
                  <Button
                    label={say('party.gallery.hide-this', { name: picture.name })}
                    onPress={() => hide(key)}
                  >
                    <Frame {...picture} />
                  </Button>
                ) : (
                  <Frame {...picture} />
                )}
              </li>
            ))}
          </ul>
        </div>
      ) : (
        <div class="party-bare">
          <Robot mood="puzzled" />
          <p class="party-outlined">{say('party.gallery.empty')}</p>
        </div>
      )}
      <div class="party-row">
        {several && !hiding && (
          <>
            <Button label={say('party.gallery.previous')} onPress={() => turn(-1)}>
              <Glyph name="previous" />
            </Button>
            <Button first label={say('party.gallery.next')} onPress={() => turn(1)}>
              <Glyph name="next" />
            </Button>
            <Button onPress={() => setStopped(!stopped)}>
              {say(stopped ? 'party.gallery.play' : 'party.gallery.stop')}
            </Button>
          </>
        )}
        {onHide && round && !hiding && (
          <Button onPress={() => setHiding(true)}>
            <PartyIcon name="eye-shut" />
            {say('party.gallery.hide')}
          </Button>
        )}
        <Button first={!several || hiding} onPress={back}>
          {say('back')}
        </Button>
      </div>
    </Screen>
  );
}
