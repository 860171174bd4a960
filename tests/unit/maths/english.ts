import catalog from '../../../content/messages/en/maths.json';
import { createFormatter } from '../../../src/text/format.ts';

export const english = createFormatter(catalog, 'en-US');
export { catalog };
