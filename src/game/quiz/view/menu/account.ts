import { isFromOurServer } from '../../../ui/served.ts';
import { useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';

/** Whether the player has no account, and the app came from a server on which she could have one. */
export function useCanSignIn(): boolean {
  return useWatched(useServices().school.enrolled) === null && isFromOurServer();
}
