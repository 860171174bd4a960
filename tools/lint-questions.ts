import { lintFolder } from './question-lint/lint.ts';

const faults = lintFolder(new URL('../content/questions/', import.meta.url));
for (const fault of faults) console.error(`content/questions/${fault}`);
if (faults.length > 0) process.exitCode = 1;
