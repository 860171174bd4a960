import { buildCommand } from './command.ts';

// Tests name a folder of their own, so that they never race a real build.
await buildCommand(process.argv[2]);
