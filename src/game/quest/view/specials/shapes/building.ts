import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Direction, isDirection, type Press } from '../../../../../input/actions.ts';
import type { Spot } from '../../../../maths/figures/figure.ts';
import { erasesWithBack, type Hint } from '../../../../ui/hint-bar.tsx';
import { BACK, helpHint, PRESS, touchHints, UNDO } from '../../../../ui/problem/hints.ts';
import { useServices } from '../../../../ui/services.ts';
import { useWatched } from '../../../../ui/watched.ts';
import {
  type Fault,
  faultOf,
  type Kit,
  kitOf,
  type Piece,
  readMove,
  writeMove,
} from '../../../rules/specials/pieces.ts';
import type { Challenge } from '../../../rules/state.ts';
import type { Session } from '../../session.ts';
import { useDraft } from '../use-draft.ts';
import { added, helped, movedTo, nudged } from './laying.ts';

interface Draft {
  pieces: Piece[];
  /** Why the last press was refused. */
  fault: Fault | null;
  /** Whether the grid has the focus, so that the D-pad moves the selected shape. */
  steering: boolean;
  /** Whether check sets the shape down. It finishes instead for a child who has no need of the pad's focus. */
  setsDown: boolean;
  helped: boolean;
}

export interface Building extends Draft {
  kit: Kit;
  grid: RefObject<HTMLDivElement | null>;
  pad: RefObject<HTMLDivElement | null>;
  hints: Hint[];
  add(shape: number): void;
  nudge(direction: Direction): void;
  moveTo(corner: Spot): void;
  undo(): void;
  finish(): void;
  refuse(fault: Fault): void;
  onSteering(steering: boolean): void;
  onText(text: string): void;
  onPress(press: Press): boolean;
}

const START: Draft = { pieces: [], fault: null, steering: false, setsDown: false, helped: false };

/** The laying of shapes by pad, keys or finger. `finishLabel` is the screen's own word for handing them in. */
export function useBuilding(session: Session, { problem, hinted }: Challenge, finishLabel: string): Building {
  const { sound, hands } = useServices();
  const { device } = useWatched(hands);
  const draft = useDraft(session, problem, () => START);
  const grid = useRef<HTMLDivElement>(null);
  const pad = useRef<HTMLDivElement>(null);
  /** Whether the key being worked was pressed by check, and not by a finger, a mouse or its digit. */
  const checking = useRef(false);
  const kit = kitOf(problem);
  const change = (changes: Partial<Draft>): void => draft.set({ ...draft.current, ...changes });

  useLayoutEffect(() => {
    const { tiling } = problem.params;
    if (!hinted || typeof tiling !== 'string' || draft.current.helped) return;
    change({ pieces: helped(draft.current.pieces, readMove(tiling)), fault: null, helped: true });
    setDown();
  }, [hinted]);

  function refuse(fault: Fault): void {
    sound.play('refuse');
    change({ fault });
  }

  function lay(pieces: Piece[], effect: string): void {
    if (pieces === draft.current.pieces) return sound.play('refuse');
    sound.play(effect);
    change({ pieces, fault: null });
  }

  /** Gives the focus back to the key of the selected shape. */
  function setDown(): void {
    const { pieces } = draft.current;
    const shape = pieces[pieces.length - 1]?.shape;
    const key = shape === undefined ? '[data-default]' : `.shape-${shape}`;
    pad.current?.querySelector<HTMLElement>(key)?.focus();
  }

  function add(shape: number): void {
    const { pieces } = draft.current;
    if (pieces.length >= kit.most) return refuse('too-many');
    lay(added(kit, pieces, shape), 'digit');
    change({ setsDown: checking.current });
    if (hands.value.device !== 'touch') grid.current?.focus();
  }

  function nudge(direction: Direction): void {
    const { pieces } = draft.current;
    if (pieces.length === 0) refuse('empty');
    else lay(nudged(kit, pieces, direction), 'focus');
  }

  function moveTo(corner: Spot): void {
    const pieces = movedTo(kit, draft.current.pieces, corner);
    if (pieces !== draft.current.pieces) lay(pieces, 'focus');
  }

  function undo(): void {
    const { pieces, steering, setsDown } = draft.current;
    if (pieces.length === 0) return sound.play('refuse');
    if (steering && (setsDown || pieces.length === 1)) setDown();
    lay(pieces.slice(0, -1), 'erase');
  }

  function finish(): void {
    const { pieces } = draft.current;
    const fault = faultOf(kit, pieces);
    if (fault) return refuse(fault);
    session.send({ type: 'answer', typed: writeMove(pieces) });
  }

  function check(finishes: boolean): void {
    const focused = document.activeElement;
    if (focused === grid.current) {
      if (finishes) return finish();
      sound.play('select');
      return setDown();
    }
    checking.current = true;
    if (focused instanceof HTMLButtonElement) focused.click();
    else setDown();
    checking.current = false;
  }

  function onText(text: string): void {
    const shape = Number(text) - 1;
    if (text === ' ') check(false);
    else if (kit.shapes[shape]) add(shape);
    else sound.play('refuse');
  }

  function onPress({ action, device: pressedOn }: Press): boolean {
    const { pieces, setsDown } = draft.current;
    if (isDirection(action) && document.activeElement === grid.current && pieces.length > 0) nudge(action);
    else if (action === 'check') check(!setsDown && pressedOn === 'keyboard');
    else if (action === 'circle') finish();
    else if (action === 'delete' || (action === 'x' && erasesWithBack(pressedOn) && pieces.length > 0))
      undo();
    else return false;
    return true;
  }

  function hints(): Hint[] {
    const { pieces, steering, setsDown } = draft.current;
    if (device === 'touch') return touchHints(hinted);
    const help = helpHint(hinted);
    const back = erasesWithBack(device) && pieces.length > 0 ? UNDO : BACK;
    if (erasesWithBack(device) || (steering && setsDown)) {
      const work: Hint = { action: 'check', label: steering ? 'shapes.set-down' : 'hint.press' };
      return [work, back, help, { action: 'circle', label: finishLabel }];
    }
    if (!steering) return [PRESS, help, back];
    return [{ action: 'move', label: 'hint.move' }, { action: 'check', label: finishLabel }, help, back];
  }

  return {
    ...draft.current,
    ...{ kit, grid, pad, add, nudge, moveTo, undo, finish, refuse, onText, onPress },
    hints: hints(),
    onSteering: (steering) => change({ steering }),
  };
}
