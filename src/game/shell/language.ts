import { createFormatter, type GrowingFormatter } from '../../text/format.ts';
import type { Catalog } from '../../text/message.ts';

/** The level checker's messages come as a pack, as do those of the maths and the quest. */
const ENGLISH = import.meta.glob<Catalog>(['../../../content/messages/en/*.json', '!**/level-check.json'], {
  eager: true,
  import: 'default',
});

export const LOCALE = 'en';

/** With `?pseudo` in the address every message is accented and longer, which shows what would not fit. */
export async function loadText(): Promise<GrowingFormatter> {
  const english: Catalog = Object.assign({}, ...Object.values(ENGLISH));
  if (!new URLSearchParams(location.search).has('pseudo')) return createFormatter(english, LOCALE);
  const { pseudoCatalog } = await import('../../text/pseudo.ts');
  const text = createFormatter(pseudoCatalog(english), LOCALE);
  return { ...text, add: (more) => text.add(pseudoCatalog(more)) };
}
