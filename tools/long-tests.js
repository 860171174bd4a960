// Sets the variable in a way that works in every shell.
import { spawnSync } from 'node:child_process';

const { status } = spawnSync('npm test', {
  stdio: 'inherit',
  shell: true,
  env: { ...process.env, LONG_TESTS: '1' },
});
process.exit(status ?? 1);
