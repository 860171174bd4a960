import { identityOf } from '../../../ui/problem/answering.ts';
import type { QuestView } from '../../rules/view.ts';
import { challengeOf } from '../specials/moves.tsx';

/** Names the problem that is being asked or explained at this moment, if any. A trade in the shop is one too. */
export function problemShown(view: QuestView): string | null {
  const { phase } = view;
  if (phase.kind === 'shop') return phase.visit.step === 'browse' ? null : JSON.stringify(phase.visit.trade);
  const problem = 'problem' in phase ? phase.problem : challengeOf(view)?.problem;
  return problem ? identityOf(problem) : null;
}
