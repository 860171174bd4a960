// npm runs this after an install in the checkout, before it packs, and when it installs from a git URL.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { npm_command: command, npm_config_local_prefix: project = '.' } = process.env;
// In the checkout, whatever needs the game builds it, so building it here too would do that twice.
const isShipping = ['pack', 'publish'].includes(command) || realpathSync(project) !== realpathSync('.');

const script = isShipping ? 'tools/build.ts' : 'tools/build-cli.ts';
process.exit(spawnSync(process.execPath, ['--import', 'tsx', script], { stdio: 'inherit' }).status ?? 1);
