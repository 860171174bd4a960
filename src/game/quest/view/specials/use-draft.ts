import { useState } from 'preact/hooks';
import type { Problem } from '../../../maths/problem.ts';
import { identityOf } from '../../../ui/problem/answering.ts';
import type { Session } from '../session.ts';

interface Kept {
  identity: string;
  draft: unknown;
}

const drafts = new WeakMap<Session, Map<string, Kept>>();

/**
 * The work on a move's latest problem. It outlives the screen, so it is there after the menu or a pause, and in
 * the lesson on a miss. `current` is changed in place, since keys can come faster than the page is drawn.
 */
export function useDraft<T>(
  session: Session,
  problem: Problem,
  start: () => T,
): { readonly current: T; set(draft: T): void; forget(): void } {
  const [, redraw] = useState({});
  const bySkill = drafts.get(session) ?? new Map<string, Kept>();
  const identity = identityOf(problem);
  const found = bySkill.get(problem.skill);
  const kept = found?.identity === identity ? found : { identity, draft: start() };
  drafts.set(session, bySkill.set(problem.skill, kept));
  return {
    get current() {
      return kept.draft as T;
    },
    set(draft) {
      kept.draft = draft;
      redraw({});
    },
    // The same problem may be drawn again, and must then start afresh.
    forget: () => void bySkill.delete(problem.skill),
  };
}
