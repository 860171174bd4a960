import { createFormatter } from '../../../src/text/format.ts';
import { readMessages } from '../../../tools/messages.ts';

export const spanish = createFormatter(readMessages('es', 'maths/'), 'es-419');
