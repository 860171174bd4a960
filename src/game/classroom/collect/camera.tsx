import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSay } from '../../ui/services.ts';
import { Notice } from '../widgets/index.ts';

const LOOK_EVERY_MS = 200;
const LONGEST_SIDE = 1280;

type Trouble = 'insecure' | 'refused' | 'missing' | 'failed';

function troubleOf(error: unknown): Trouble {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'refused';
  return name === 'NotFoundError' ? 'missing' : 'failed';
}

/** Shows what the camera sees, and gives the text of each different code that is held up to it. */
export function Camera({ onCode }: { onCode: (text: string) => void }): JSX.Element {
  const say = useSay();
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef(onCode);
  latest.current = onCode;
  const [trouble, setTrouble] = useState<Trouble | null>(isSecureContext ? null : 'insecure');

  useLayoutEffect(() => {
    const view = video.current;
    if (!view) return undefined;
    let isWanted = true;
    let stream: MediaStream | undefined;
    const stop = (): void => stream?.getTracks().forEach((track) => track.stop());

    async function watch(screen: HTMLVideoElement): Promise<void> {
      const { codeIn } = await import('./scanning.ts');
      stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode: 'environment', width: LONGEST_SIDE },
      });
      screen.srcObject = stream;
      const seen = new Set<string>();
      while (isWanted) {
        if (!stream.active) throw new Error('The camera was unplugged.');
        const text = codeIn(screen, screen.videoWidth, screen.videoHeight, LONGEST_SIDE);
        if (text !== null && !seen.has(text)) {
          seen.add(text);
          latest.current(text);
          // A teacher who is scanning touches nothing, and must not be locked out as idle.
          screen.dispatchEvent(new Event('input'));
        }
        await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
      }
    }
    watch(view)
      .catch((error: unknown) => setTrouble(troubleOf(error)))
      .finally(stop);
    return () => void (isWanted = false);
  }, []);

  if (trouble) return <Notice kind="bad">{say(`collect.camera.${trouble}`)}</Notice>;
  return (
    <video
      ref={video}
      class="collect-camera"
      autoplay
      muted
      playsInline
      aria-label={say('collect.camera.view')}
    />
  );
}
