import { createFormatter } from '../../../src/text/format.ts';
import { readEnglish } from '../../../tools/english.ts';

export const english = createFormatter(readEnglish('maths/'), 'en');
