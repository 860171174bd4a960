import { MAX_FULL_NAME_LENGTH, MOST_PUPILS } from '../class/class.ts';
import { asideIn, isNoName, joinedName, wholeName } from './names.ts';
import { type ColumnRole, type Entry, type Listing, type Mapping, remark, type Remark } from './roster.ts';

const shown = (text: string): { value: string } => ({ value: [...text].slice(0, 40).join('') });

/** Each name in a row, or why what stands in its place is not one. */
function namesIn({ line, cells }: Entry, roles: ColumnRole[], notes: Remark[]): (string | Remark)[] {
  function alone(text: string): string {
    const { name, aside } = asideIn(text);
    if (aside) notes.push(remark(line, 'aside', { ...shown(aside), name }));
    return name;
  }

  const having = (role: ColumnRole): string[] => cells.filter((cell, at) => cell && roles[at] === role);
  const halves = [...having('first'), ...having('last')];
  const suffixes = having('suffix');
  const wholes = (['full', 'reversed'] as const).flatMap((role) =>
    having(role).map((cell) => {
      if (isNoName(cell)) return remark(line, 'not-a-name', shown(cell));
      const name = wholeName(alone(cell), role === 'reversed');
      return name ? [name, ...suffixes].join(' ') : remark(line, 'unclear-name', shown(cell));
    }),
  );
  if (halves.length === 0) return wholes.length > 0 ? wholes : [remark(line, 'no-name')];
  const name = [joinedName(halves), ...suffixes].join(' ').trim();
  // Null, True and Page are family names, so one odd half is not enough, unless it is a number or an address.
  const isOdd = isNoName(name) || halves.some((half) => isNoName(half) && /[\d@#]/.test(half));
  return [...wholes, isOdd ? remark(line, 'not-a-name', shown(name)) : alone(name)];
}

/** The pupils that a mapping finds. It needs no parser, so a preview may call it at every change. */
export function applyMapping(entries: readonly Entry[], { roles, from }: Mapping): Listing {
  const listing: Listing = { pupils: [], skipped: [], notes: [] };
  const lines = new Map<string, number>();
  const needsBoth = roles.includes('last');
  for (const entry of entries.filter(({ line }) => line >= from)) {
    const { line, cells, barred } = entry;
    for (const name of barred ? [barred] : namesIn(entry, roles, listing.notes)) {
      if (typeof name !== 'string') listing.skipped.push(name);
      else if ([...name].length > MAX_FULL_NAME_LENGTH)
        listing.skipped.push(remark(line, 'long-name', { most: MAX_FULL_NAME_LENGTH }));
      else {
        listing.pupils.push({ name, line });
        const other = lines.get(name.toLowerCase());
        if (other === undefined) lines.set(name.toLowerCase(), line);
        else listing.notes.push(remark(line, 'same-name', { value: name, other: String(other) }));
        const lacks = (half: ColumnRole): boolean => !cells.some((cell, at) => cell && roles[at] === half);
        if (needsBoth && (lacks('first') || lacks('last')))
          listing.notes.push(remark(line, 'half-name', { value: name }));
      }
    }
  }
  const extra = listing.pupils[MOST_PUPILS];
  if (extra)
    listing.notes.unshift(remark(extra.line, 'crowd', { count: listing.pupils.length, most: MOST_PUPILS }));
  return listing;
}
