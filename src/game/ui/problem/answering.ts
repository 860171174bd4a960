import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isDirection, type Press } from '../../../input/actions.ts';
import type { Message } from '../../../text/message.ts';
import type { Problem } from '../../maths/problem.ts';
import { announce } from '../announcer.ts';
import { erasesWithBack } from '../hint-bar.tsx';
import { useSay, useServices } from '../services.ts';
import { canErase, type Draft, editDraft, isTyped, responseOf, startDraft } from './drafts/draft.ts';
import { echoOf } from './drafts/echo.ts';
import type { Edit } from './drafts/edit.ts';
import { tidyNotes } from './drafts/notes.ts';

/** What a game says of the problem that it is asking, and how it hears back. */
export interface Asking {
  /** Null between problems. The work on a problem is kept for as long as it is the one that is given. */
  problem: Problem | null;
  hinted: boolean;
  /** Why the last response could not be judged. It shows until the child changes something. */
  remark: Message | null;
  onSubmit(response: string): void;
  onHint(): void;
  onBack(): void;
}

interface Work {
  problem: Problem;
  draft: Draft;
  edited: boolean;
  notes: string;
  jotting: boolean;
  /** Whether a keyboard's arrows and Enter are pressing the pad's keys, as a handheld's buttons may. */
  walksPad: boolean;
  /** A remark that the child has acted on. */
  heeded: Message | null;
}

export interface Answering extends Work, Pick<Asking, 'hinted' | 'remark'> {
  /** Where a keyboard types: the present slot or cell, or the notes. */
  field: RefObject<HTMLElement | null>;
  edit(...edits: Edit[]): void;
  /** Takes back everything, and types this instead. */
  retype(text: string): void;
  submit(): void;
  setNotes(text: string): void;
  setJotting(jotting: boolean): void;
  onText(text: string): void;
  /** Says whether it has dealt with the press. */
  onPress(press: Press): boolean;
}

/** A problem arrives afresh with every update, so it is known by what it was built from. */
export const identityOf = ({ skill, tier, params }: Problem): string => JSON.stringify([skill, tier, params]);

const ERASE: Edit = { type: 'erase' };
const focusIsOn = (selector: string): boolean => document.activeElement?.matches(selector) ?? false;

/** The entry of one answer, by pad, keys or finger. */
export function useAnswering(asking: Asking): Answering | null {
  const { problem, hinted, remark } = asking;
  const { sound, input } = useServices();
  const say = useSay();
  const field = useRef<HTMLElement>(null);
  // Keys can come faster than the page is drawn, so the work is changed in place and not left to a render.
  const kept = useRef<Work | null>(null);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    if (focusIsOn('.field')) field.current?.focus();
  });
  const draftShown = kept.current?.draft;
  useLayoutEffect(() => {
    // On a card that scrolls, the child must see what she is changing. A new problem shows its beginning.
    if (!kept.current?.edited) return;
    const place =
      field.current ?? document.querySelector('.cursor') ?? document.querySelector('.board, .order-row');
    place?.scrollIntoView({ block: 'nearest' });
    const echo = !focusIsOn('.field, .dial') && echoOf(kept.current.draft);
    if (echo) announce(say(echo));
  }, [draftShown]);
  if (!problem) return (kept.current = null);
  if (!kept.current || identityOf(kept.current.problem) !== identityOf(problem))
    kept.current = {
      problem,
      draft: startDraft(problem.entry),
      edited: false,
      notes: '',
      jotting: false,
      walksPad: false,
      heeded: null,
    };
  const work = kept.current;

  function change(changes: Partial<Work>, effect: string): void {
    Object.assign(work, changes);
    sound.play(effect);
    redraw({});
  }

  function edit(...edits: Edit[]): void {
    const draft = edits.reduce(editDraft, work.draft);
    const kind = edits[0]?.type;
    if (draft === work.draft) change({}, 'refuse');
    else
      change(
        { draft, edited: true, heeded: remark },
        kind === 'erase' ? 'erase' : kind === 'move' ? 'focus' : 'digit',
      );
  }

  function retype(text: string): void {
    work.draft = startDraft(work.problem.entry);
    edit(...[...text.toLowerCase()].map((character): Edit => ({ type: 'text', text: character })));
  }

  function setNotes(text: string): void {
    const notes = tidyNotes(text);
    if (notes === null || notes === work.notes) change({}, 'refuse');
    else change({ notes }, notes.length < work.notes.length ? 'erase' : 'digit');
  }

  const setJotting = (jotting: boolean): void => change({ jotting }, jotting ? 'select' : 'back');
  const submit = (): void => asking.onSubmit(responseOf(work.draft));

  function onText(text: string): void {
    // Commas and dollar signs are a fair part of a number, and add nothing to it.
    const isIdle =
      ',$'.includes(text) || (text === ' ' && work.draft.kind === 'slots' && !canErase(work.draft));
    work.walksPad = false;
    if (!isIdle) edit({ type: 'text', text });
    if (input.mode() === 'pc') field.current?.focus();
  }

  function onNotesPress({ action, device }: Press): boolean {
    if (action === 'delete' || (action === 'x' && erasesWithBack(device) && work.notes !== ''))
      setNotes(work.notes.slice(0, -1));
    else if (action === 'x' || action === 'circle') setJotting(false);
    else if (action === 'check' && focusIsOn('.field')) setNotes(`${work.notes}\n`);
    else return false;
    return true;
  }

  /** Moves a cursor that has the focus. At its edge the press goes on to move the focus instead. */
  function steerCursor(move: Edit): boolean {
    const moves = focusIsOn('.field, .board') && editDraft(work.draft, move) !== work.draft;
    if (moves) edit(move);
    return moves;
  }

  /** Enter ends an answer that was typed, even if a brushed arrow key has left the focus on a digit. */
  function enterSubmits({ submit }: Press): boolean {
    if (!focusIsOn('button')) return true;
    if (!submit || !focusIsOn('.number-pad .key:not(.blue)')) return false;
    work.walksPad ||= !canErase(work.draft);
    return !work.walksPad;
  }

  function onPress(press: Press): boolean {
    const { action, device } = press;
    const { draft } = work;
    if (action === 'square') asking.onHint();
    else if (work.jotting) return onNotesPress(press);
    // Left and right turn a dial, so down has to be the way to the keys beside it.
    else if (action === 'down' && focusIsOn('.dial:last-child'))
      document.querySelector<HTMLElement>('.dials .submit')?.focus();
    else if (isDirection(action)) return steerCursor({ type: 'move', direction: action });
    else if (action === 'check' && draft.kind === 'squares' && focusIsOn('.board'))
      edit({ type: 'pick', index: draft.cursor });
    // A child who types a letter O means a zero.
    else if (action === 'circle' && device === 'keyboard' && input.mode() === 'pc' && isTyped(draft))
      sound.play('refuse');
    else if (action === 'circle' || (action === 'check' && enterSubmits(press))) submit();
    else if (action === 'delete' || (action === 'x' && erasesWithBack(device) && canErase(draft)))
      edit(ERASE);
    else if (action === 'x') asking.onBack();
    else return false;
    return true;
  }

  const unheeded = remark === work.heeded ? null : remark;
  return {
    ...work,
    hinted,
    remark: unheeded,
    field,
    edit,
    retype,
    submit,
    setNotes,
    setJotting,
    onText,
    onPress,
  };
}
