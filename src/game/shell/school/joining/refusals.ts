import type { CallError } from '../../../../storage/sync/client.ts';

/** The key of the words for a refusal to sign in. */
export function refusalKey(error: CallError, role: 'pupil' | 'adult'): string {
  switch (error) {
    case 'wrong-password':
    case 'invalid':
      return `join.wrong-${role}`;
    case 'unreachable':
    case 'slow-down':
    case 'taken':
    case 'needs-https':
    case 'needs-invitation':
      return `join.refused.${error}`;
    default:
      return 'join.refused.failed';
  }
}
