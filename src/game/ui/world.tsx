import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { project, type Scene } from '../../engine/stage.ts';
import { useServices } from './services.ts';
import { useWatched, type Watched } from './watched.ts';

interface Props {
  scene: Scene;
  /** The picture is drawn again whenever one of these changes. */
  follows?: Pick<Watched<unknown>, 'watch'>[];
}

/** The canvas behind a screen. */
export function WorldCanvas({ scene, follows = [] }: Props): JSX.Element {
  const picture = useWatched(useServices().picture);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const loop = project(scene, canvas.current, picture);
    const unwatch = follows.map((watched) => watched.watch(() => loop.request()));
    return () => {
      unwatch.forEach((stop) => stop());
      loop.stop();
    };
  }, [scene, picture]);
  const size = { width: `${picture.width * picture.zoom}px`, height: `${picture.height * picture.zoom}px` };
  return <canvas ref={canvas} class="world" style={size} aria-hidden="true" />;
}
