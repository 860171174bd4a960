import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import type { PlayProps } from './props.ts';

/** The empty space under a card or a hint, into which the scene brings the creature's face. */
export function Clearing({ session }: Pick<PlayProps, 'session'>): JSX.Element {
  const { zoom } = useWatched(useServices().picture);
  const clearing = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = clearing.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      const { top, bottom } = element.getBoundingClientRect();
      session.sight.set({ top: top / zoom, bottom: bottom / zoom });
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      session.sight.set(null);
    };
  }, [zoom]);
  return <div ref={clearing} class="clearing" />;
}
