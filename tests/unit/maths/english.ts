import { createFormatter } from '../../../src/text/format.ts';
import { readMessages } from '../../../tools/messages.ts';

export const english = createFormatter(readMessages('en', 'maths/'), 'en');
