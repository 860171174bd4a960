import { handoutOf, SERIALS } from '../../../formats/class/assignment-code.ts';
import type { Assignment, SetWork, Work } from '../../../formats/class/assignment.ts';
import { randomId } from '../../../storage/ids.ts';
import { freshSeed } from '../../ui/play/rules-session.ts';

/** What another page suggests setting. `pupils` is null for the whole class. */
export interface Draft {
  work: Work;
  pupils: string[] | null;
}

export type Terms = Omit<Assignment, 'id'>;

export function servedAssignment(terms: Terms): Assignment {
  return { ...terms, id: randomId() };
}

/** With no server the id is the short code. It is never one that the class has had, or old answers would count. */
export function handedAssignment(terms: Terms, wholeClass: boolean, earlier: readonly SetWork[]): Assignment {
  for (let serial = freshSeed(); ; serial++) {
    const { assignment } = handoutOf(terms, wholeClass, serial % SERIALS);
    if (!earlier.some((other) => other.assignment.id === assignment.id)) return assignment;
  }
}
