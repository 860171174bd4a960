import type { JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Drawing } from '../../../../formats/party/ink.ts';
import { Button } from '../../../ui/button.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay } from '../../../ui/services.ts';
import { Frame } from './frame.tsx';
import './gallery.css';
import { PartyIcon } from './icon.tsx';
import { Robot } from './robot.tsx';

const TURN_MS = 10_000;
/** The room that a name takes under its picture, in em. */
const TAG_EM = 2.6;

interface Hung {
  key: string;
  name: string;
  avatar: number;
  drawing: Drawing;
}

interface Props {
  /** `word` is as players read it. */
  rounds: readonly { word: string; pictures: readonly Hung[] }[];
  onBack: () => void;
  onHide?: ((key: string) => void) | undefined;
}

/** The greatest width, in CSS pixels, at which so many pictures all fit on a wall. */
function useWidth(wall: RefObject<HTMLElement | null>, count: number): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = wall.current;
    if (!element) return undefined;
    const measure = (): void => {
      const tag = TAG_EM * parseFloat(getComputedStyle(element).fontSize);
      const widths = Array.from({ length: count }, (_, i) =>
        Math.min(element.clientWidth / (i + 1), element.clientHeight / Math.ceil(count / (i + 1)) - tag),
      );
      setWidth(Math.floor(Math.max(0, ...widths)) - 1);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [count]);
  return width;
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
  const wall = useRef<HTMLUListElement>(null);
  const width = useWidth(wall, round?.pictures.length ?? 0);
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
        <ul ref={wall} class="party-wall">
          {round.pictures.map(({ key, ...picture }) => (
            <li key={key} style={{ width: `${width}px` }}>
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
