// Lets `npm start` and the like be the first command after a clone. It can import nothing but Node itself.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Fortune Hunter needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const packagesIn = (lockFile) =>
  existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};

const installed = packagesIn('node_modules/.package-lock.json');
const complete = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
);

if (!complete) {
  console.error('Installing packages. This happens once.');
  // Its output goes to the error stream, which keeps a tool's JSON clean.
  const { status } = spawnSync('npm ci --include=dev', { stdio: ['ignore', 2, 2], shell: true });
  process.exit(status ?? 1);
}
