import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { project } from '../../../../engine/stage.ts';
import type { Look } from '../../../../formats/look.ts';
import type { MazeRun } from '../../../../formats/maze-save.ts';
import { Button } from '../../../ui/button.tsx';
import { Confetti } from '../../../ui/confetti.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import { codeOf } from '../../rules/code.ts';
import { generateMaze } from '../../rules/generate.ts';
import type { Assets } from '../assets.ts';
import { bannerAt, emblemAt, timeOf } from '../narration.ts';
import { MAP_SIZE, ReplayScene } from '../scene/replay.ts';

interface Props {
  assets: Assets;
  look: Look;
  run: MazeRun;
  onNew: () => void;
  onAgain: () => void;
  onBack: () => void;
}

/** How a run ended, with the replay of its last level. */
export function Summary({ assets, look, run, onNew, onAgain, onBack }: Props): JSX.Element {
  const services = useServices();
  const { sound } = services;
  const picture = useWatched(services.picture);
  const say = useSay();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [showing, setShowing] = useState(0);
  const maze = useMemo(() => generateMaze(run.seed, run.level), [run]);
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const scene = new ReplayScene(assets, maze, run, look, (find) =>
      sound.play(find === 'key' ? 'key' : find === 'again' ? 'wrong-chest' : 'lid'),
    );
    const loop = project(scene, canvas.current, { ...picture, width: MAP_SIZE, height: MAP_SIZE });
    return () => loop.stop();
  }, [showing]);

  const last = run.trail[run.trail.length - 1];
  const fatal = run.ending === 'caught' && last !== undefined && emblemAt(maze, last) ? last : null;
  return (
    <Page
      name="maze/over"
      class="wide maze-over"
      title={say(run.ending === 'caught' ? 'maze.over.caught' : 'maze.over.stopped')}
      lingers
      onBack={onBack}
      {...(run.isBest && { behind: <Confetti /> })}
    >
      <div class="maze-ending">
        <canvas ref={canvas} role="img" aria-label={say('maze.over.map', { chests: run.opened.length })} />
        <div class="menu">
          {fatal !== null && <p class="words">{say('maze.over.why', { banner: bannerAt(maze, fatal) })}</p>}
          <p class="maze-result">
            {say(run.isBest ? 'maze.over.best' : 'maze.over.result', {
              level: run.level,
              time: timeOf(run.ticks),
            })}
          </p>
          <p class="slot maze-code">{say('maze.over.code', { code: codeOf(run.seed) })}</p>
          <Button first class="green" onPress={onNew}>
            {say('maze.new')}
          </Button>
          <Button class="blue" onPress={onAgain}>
            {say('maze.over.again')}
          </Button>
          <div class="maze-pair">
            {!picture.reducedMotion && (
              <Button onPress={() => setShowing(showing + 1)}>{say('maze.over.watch')}</Button>
            )}
            <Button effect="back" onPress={onBack}>
              {say('back')}
            </Button>
          </div>
        </div>
      </div>
    </Page>
  );
}
