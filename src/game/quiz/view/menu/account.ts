import { useEffect, useState } from 'preact/hooks';
import { ACCOUNTS } from '../../../../formats/api/accounts.ts';
import { call } from '../../../../storage/sync/client.ts';
import { useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';

let isOurs: Promise<boolean> | undefined;

/** Our server has the app at its root, so a copy in a folder need not ask. */
function isServedByUs(): Promise<boolean> {
  if (!navigator.onLine || location.pathname.lastIndexOf('/') > 0) return Promise.resolve(false);
  return (isOurs ??= call({ server: location.origin }, ACCOUNTS.health, {}).then(({ ok }) => ok));
}

/** Whether the player has no account, and the app came from a server on which she could have one. */
export function useCanSignIn(): boolean {
  const isSignedIn = useWatched(useServices().school.enrolled) !== null;
  const [hasServer, setHasServer] = useState(false);
  useEffect(() => void (isSignedIn || isServedByUs().then(setHasServer)), []);
  return hasServer && !isSignedIn;
}
