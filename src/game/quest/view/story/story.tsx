import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Press } from '../../../../input/actions.ts';
import { Button } from '../../../ui/button.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import type { Hint } from '../../../ui/hint-bar.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useSpoken } from '../../../ui/spoken.ts';
import { useWatched } from '../../../ui/watched.ts';
import type { PlayProps } from '../screens/props.ts';
import { panelsOf } from './script.ts';
import { Tableau } from './tableau.tsx';
import { taleOf } from './tale.ts';

const LETTERS_A_STEP = 3;
const STEP_MS = 40;

const HINTS: Hint[] = [
  { action: 'check', label: 'story.next' },
  { action: 'x', label: 'story.skip' },
];

/** Words that come letter by letter. Those still to come hold their place, and a screen reader has them all at once. */
function Scrolling({ words }: { words: string }): JSX.Element {
  const { reducedMotion } = useWatched(useServices().picture);
  const letters = [...words];
  const [count, setCount] = useState(reducedMotion ? letters.length : 0);
  useLayoutEffect(() => {
    if (count >= letters.length) return undefined;
    const timer = setTimeout(() => setCount(count + LETTERS_A_STEP), STEP_MS);
    return () => clearTimeout(timer);
  }, [count]);
  return (
    <p aria-hidden="true">
      {letters.slice(0, count).join('')}
      <span class="unsaid">{letters.slice(count).join('')}</span>
    </p>
  );
}

function Scene({ session, shown, scene }: PlayProps & { scene: string }): JSX.Element | null {
  const say = useSay();
  const { sound } = useServices();
  const { assets, player } = session;
  const tale = useMemo(() => taleOf(assets.content, shown.view.checkpoint), []);
  const panels = useMemo(() => panelsOf(scene, tale), []);
  const [page, setPage] = useState(0);
  const panel = panels[page];
  const left = assets.content.dungeons.length - tale.pieces.length;
  const words = panel ? say(panel.line, { name: player.name, left }) : '';
  useSpoken(panel ? [words] : []);
  if (!panel) return null;

  const finish = (): void => session.send({ type: 'continue' });
  const next = (): void => (page + 1 < panels.length ? setPage(page + 1) : finish());
  function onPress({ action }: Press): boolean {
    if (action !== 'left' || page === 0) return false;
    sound.play('page');
    setPage(page - 1);
    return true;
  }
  return (
    <Screen
      name="quest/story"
      class="storybook"
      lingers={page === 0}
      hints={HINTS}
      onPress={onPress}
      onBack={finish}
      closesOn="pause"
    >
      <h1 class="for-reader">{say('story.title')}</h1>
      <Tableau assets={assets} look={player.look} land={panel.land} cast={panel.cast} />
      <section>
        {panel.speaker && (
          <h2 class="plate speaker">
            <bdi>{say(panel.speaker, { name: player.name })}</bdi>
          </h2>
        )}
        <span class="pages" aria-hidden="true">
          {panels.map((_, i) => (
            <span key={i} class={i <= page ? 'read' : undefined} />
          ))}
        </span>
        <div class="card telling">
          <Scrolling key={page} words={words} />
          <p class="for-reader" role="status">
            {words}
          </p>
          <Button first effect="page" label={say('story.next')} onPress={next}>
            <Glyph name="next" />
          </Button>
        </div>
      </section>
    </Screen>
  );
}

export function Story(props: PlayProps): JSX.Element | null {
  const { phase } = props.shown.view;
  return phase.kind === 'story' ? <Scene key={phase.scene} {...props} scene={phase.scene} /> : null;
}
