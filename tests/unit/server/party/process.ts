import { configFrom } from '../../../../src/server/config.ts';
import { startServer } from '../../../../src/server/server.ts';

// A server in a process of its own, for a test to kill. Its one argument is the database.
const { url } = await startServer({ ...configFrom({}, process.argv[2]), port: 0 });
process.stdout.write(url);
