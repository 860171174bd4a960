import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** Where the system keeps a user's application data. It does not depend on the working directory. */
export function usualDataFolder({ platform, env }: Pick<NodeJS.Process, 'platform' | 'env'>): string {
  const named = (variable: string): string | undefined =>
    isAbsolute(env[variable] ?? '') ? env[variable] : undefined;
  const under = (parent: string): string => join(parent, 'fortune-hunter');
  if (platform === 'win32') return under(named('LOCALAPPDATA') ?? join(homedir(), 'AppData', 'Local'));
  if (platform === 'darwin') return under(join(homedir(), 'Library', 'Application Support'));
  return under(named('XDG_DATA_HOME') ?? join(homedir(), '.local', 'share'));
}
