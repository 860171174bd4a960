// Each of these checks uses one core, so they run in two lanes.
import { spawn } from 'node:child_process';

const LANES = [
  'eslint . && tsx tools/lint-questions.ts',
  'prettier --check --log-level warn . && tsc && depcruise src',
];

for (const lane of LANES) {
  spawn(lane, { stdio: 'inherit', shell: true }).on('exit', (status) => {
    if (status !== 0) process.exitCode = 1;
  });
}
