import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Glyph } from '../glyph.tsx';
import { useSay, useServices } from '../services.ts';
import type { Voice } from '../voice.ts';
import { useWatched } from '../watched.ts';

interface Props {
  sentences: string[];
  /** What is read unasked, for a player who wants that, if it is less than everything. */
  news?: string[] | undefined;
  /** Keeps it out of the D-pad's way. */
  aside?: boolean;
  /** For sentences that are not in the screen's language. */
  voice?: Voice;
}

/** A key that reads aloud, or stops the reading. It is there only if the device has a voice of its own. */
export function ReadAloud({ sentences, news = sentences, aside, ...props }: Props): JSX.Element | null {
  const { voice: usual, readsAloud } = useServices();
  const voice = props.voice ?? usual;
  const say = useSay();
  const available = useWatched(voice.available);
  const speaking = useWatched(voice.speaking);
  useLayoutEffect(() => {
    if (readsAloud.value) voice.speak(news);
    return voice.stop;
  }, [voice, available, news.join()]);
  if (!available) return null;
  return (
    <button
      type="button"
      class="key blue tool read-aloud"
      tabIndex={aside ? -1 : 0}
      aria-label={say('answering.read')}
      aria-pressed={speaking}
      onClick={() => (speaking ? voice.stop() : voice.speak(sentences))}
    >
      <Glyph name={speaking ? 'pause' : 'speaker'} />
    </button>
  );
}
