// These share one test file, and so one build of the command.
import './command/check.ts';
import './command/serve-data.ts';
import './command/serve.ts';
import './command/worksheet.ts';
