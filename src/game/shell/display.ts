import { pixelScale } from '../../engine/pixel-scale.ts';
import type { Services } from '../ui/services.ts';
import { Watched } from '../ui/watched.ts';
import { type Household, preferencesOf } from './profile.ts';

/** Keeps the page's scale, text size, contrast and motion in step with the window and the player's options. */
export function watchDisplay(household: Watched<Household>): Services['picture'] {
  const root = document.documentElement;
  const systemWantsCalm = matchMedia('(prefers-reduced-motion: reduce)');
  const systemWantsContrast = matchMedia('(prefers-contrast: more)');

  function measure(): Services['picture']['value'] {
    const { motion, contrast } = preferencesOf(household.value);
    return {
      ...pixelScale(innerWidth, innerHeight, devicePixelRatio),
      quality: household.value.settings.quality,
      reducedMotion: motion === 'system' ? systemWantsCalm.matches : motion === 'reduced',
      highContrast: contrast === 'high' || systemWantsContrast.matches,
    };
  }

  const picture = new Watched(measure());
  function update(): void {
    const next = measure();
    root.style.setProperty('--z', `${next.zoom}px`);
    root.style.setProperty('--text-scale', String(preferencesOf(household.value).textSize / 100));
    root.dataset.motion = next.reducedMotion ? 'reduced' : 'full';
    root.dataset.contrast = next.highContrast ? 'high' : 'normal';
    if (JSON.stringify(next) !== JSON.stringify(picture.value)) picture.set(next);
  }
  household.watch(update);
  addEventListener('resize', update);
  systemWantsCalm.addEventListener('change', update);
  systemWantsContrast.addEventListener('change', update);
  return picture;
}

/* eslint-disable compat/compat -- Full screen is offered only where `canFillScreen` finds it. */

export function canFillScreen(): boolean {
  return 'requestFullscreen' in document.documentElement && document.fullscreenEnabled;
}

/** Says whether the browser allowed it. Some do only after a tap or a key, and not for a gamepad. */
export function toggleFullScreen(): Promise<boolean> {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  return change.then(
    () => true,
    () => false,
  );
}
