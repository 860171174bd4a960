import type { RefObject } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Drawing, Ink } from '../../../../formats/party/ink.ts';
import { type Device, isDirection, type Press } from '../../../../input/actions.ts';
import { type Hint, menuHints } from '../../../ui/hint-bar.tsx';
import { useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import { type Grip, Hand } from './hand.ts';

interface Options {
  drawing: Drawing;
  /** May be called several times between renders. */
  onInk: (ink: Ink) => void;
  locked: boolean;
}

export interface EaselState extends Omit<Options, 'onInk'> {
  /** For the screen, which keeps x and pause for itself. */
  onPress: (press: Press) => boolean;
  hints: Hint[];
  hand: Hand;
  sheet: RefObject<HTMLDivElement | null>;
  tools: RefObject<HTMLDivElement | null>;
}

/** Whether a device draws by steering the pencil, and not by pointing. */
export function steers(device: Device): boolean {
  return device !== 'touch' && device !== 'mouse';
}

function hintsOf(grip: Grip, erases: boolean): Hint[] {
  if (grip === 'away') return menuHints({ several: true, back: false });
  const start = erases ? 'party.easel.hint.rub' : 'party.easel.hint.draw';
  return [
    { action: 'check', label: grip === 'down' ? 'party.easel.hint.lift' : start },
    { action: 'square', label: erases ? 'party.easel.pencil' : 'party.easel.eraser' },
    { action: 'circle', label: 'party.easel.tools' },
  ];
}

/** The state of an `Easel`, held by its screen so that the screen can pass on presses and show hints. */
export function useEasel({ drawing, onInk, locked }: Options): EaselState {
  const { input, hands, sound } = useServices();
  const latest = useRef(onInk);
  latest.current = onInk;
  const hand = useMemo(() => new Hand(input, (ink) => latest.current(ink)), []);
  const sheet = useRef<HTMLDivElement>(null);
  const tools = useRef<HTMLDivElement>(null);
  const { device } = useWatched(hands);
  const grip = useWatched(hand.grip);
  const { erases } = useWatched(hand.tool);

  function onPress({ action }: Press): boolean {
    if (locked || !sheet.current) return false;
    const held = hand.grip.value;
    if (isDirection(action)) return held !== 'away';
    if (action === 'check' && document.activeElement === sheet.current)
      hand.hold(held === 'up' ? 'down' : 'up');
    else if (action === 'square') hand.choose({ erases: !hand.tool.value.erases });
    else if (action === 'circle' && held === 'away') {
      sheet.current.focus();
      hand.hold('up');
    } else if (action === 'circle')
      tools.current?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
    else return false;
    sound.play('digit');
    return true;
  }

  const hints = locked || !steers(device) ? [] : hintsOf(grip, erases);
  return { drawing, locked, onPress, hints, hand, sheet, tools };
}
