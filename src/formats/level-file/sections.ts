import { Names } from './names.ts';
import { quoted, type Problems } from './problems.ts';

export interface Line {
  line: number;
  text: string;
}

/** Each label's usual spelling, then the others that people reach for. */
const LABELS = {
  format: ['Format', 'version'],
  id: ['Id'],
  name: ['Name', 'title', 'level name'],
  theme: ['Theme'],
  skills: ['Skills'],
  tier: ['Tier', 'difficulty'],
  goal: ['Right answers', 'goal', 'correct answers'],
  wanderers: ['Wanderers'],
  facing: ['Facing'],
  note: ['Note', 'comment', 'author', 'by', 'date'],
  map: ['Map'],
  legend: ['Legend', 'key', 'map key'],
} as const;
type Label = keyof typeof LABELS;
type Setting = Exclude<Label, 'note' | 'map' | 'legend'>;

/** A level file, sorted into its parts but not yet understood. */
export interface Sections {
  /** The first line of any loose text at the top. */
  title: string | null;
  settings: Partial<Record<Setting, Line>>;
  /** The line on which the map begins. */
  mapLine: number | null;
  map: Line[];
  legend: (Line & { mark: string })[];
}

/** Rooms never touch, so a run of letters shows that a line is writing and not drawing. */
const WORD = /\p{L}{3}/u;
const RULE = /^([-=_*~`–—])\1\1+$/;
const LABELED = /^(\p{L}{2}[^:=]{0,30}?) ?(?:[:=]| [-–—] ) ?(.*)$/u;
const ENTRY = /^["'“‘]?(\S)["'”’]? ?(?:[-=]>|[:=→]| [-–—] ) ?(.*)$/u;
const BULLET = /^(?:[-*•]|\d{1,2}[.)]) /;
const UNFINISHED = /(?:,|\band|\bwith)$/i;

/** Evens out what editors add unseen, and drops blank lines, ruled lines and `//` comments. */
function linesOf(text: string): Line[] {
  return text
    .normalize('NFC')
    .replace(/\uFE0F|[\uFEFF\u200B\u00AD]/g, '')
    .replace(/\p{Zs}/gu, ' ')
    .split(/\r\n|[\n\r\v\u2028\u2029]/)
    .map((whole, index) => ({ line: index + 1, text: (whole.split('//', 1)[0] ?? '').trimEnd() }))
    .filter((line) => line.text !== '' && !RULE.test(line.text.trimStart()));
}

/** `#` may also be a mark, so it starts a comment only where no legend line or map row could be meant. */
function isComment(words: string, inMap: boolean): boolean {
  if (!words.startsWith('#') || (ENTRY.test(words) && WORD.test(words))) return false;
  return !inMap || /\p{L}{2}/u.test(words);
}

function withoutRemark(value: string): string {
  return (value.split(' # ', 1)[0] ?? '').trim();
}

class Sorter {
  readonly sections: Sections = { title: null, settings: {}, mapLine: null, map: [], legend: [] };
  private part: 'top' | 'settings' | 'note' | 'map' | 'legend' = 'top';
  /** The last setting or legend line, which the next line may carry on. */
  private open: Line | null = null;
  private readonly labels = new Names(
    (Object.keys(LABELS) as Label[]).flatMap((label) => LABELS[label].map((name) => [name, label] as const)),
  );

  constructor(private readonly problems: Problems) {}

  sort(lines: Line[]): void {
    const hasMapHeading = lines.some(({ text }) => /^\s*map\s*(?:[:=]|$)/i.test(text));
    for (const { line, text } of lines) {
      const words = text.replace(/\s+/g, ' ').trim();
      if (isComment(words, this.part === 'map')) continue;
      if (this.takeLabeled({ line, text }, words) || this.takeEntry(line, words)) continue;
      if (this.carryOn(words)) continue;
      const drawn = !WORD.test(words);
      if (drawn && !hasMapHeading && this.sections.mapLine === null) this.beginMap(line);
      if (this.part === 'map' && (drawn || !LABELED.test(words))) this.sections.map.push({ line, text });
      else this.takeLoose(line, words);
    }
  }

  private beginMap(line: number): void {
    this.sections.mapLine = line;
    this.part = 'map';
  }

  private takeLabeled({ line, text }: Line, words: string): boolean {
    const plain = withoutRemark(words);
    const [, typed = plain, value = ''] = LABELED.exec(plain.replace(BULLET, '')) ?? [];
    const label = this.labels.find(typed);
    if (!label || (typed === plain && label !== 'map' && label !== 'legend')) return false;
    this.open = null;
    if (label === 'note') {
      this.part = 'note';
    } else if (label === 'legend') {
      this.part = 'legend';
      if (value && !this.takeEntry(line, value)) this.takeLoose(line, value);
    } else if (label === 'map') {
      if (this.sections.mapLine !== null) this.reportRepeat(line, label, this.sections.mapLine);
      this.beginMap(line);
      const row = text.replace(/^[^:=]*[:=]/, (heading) => ' '.repeat(heading.length));
      if (value) this.sections.map.push({ line, text: row });
    } else {
      const earlier = this.sections.settings[label];
      this.part = 'settings';
      this.open = { line, text: value };
      if (earlier?.text && earlier.text !== value) this.reportRepeat(line, label, earlier.line);
      else this.sections.settings[label] = this.open;
    }
    return true;
  }

  private reportRepeat(line: number, label: Label, first: number): void {
    this.problems.add(line, 'repeated-label', { label: LABELS[label][0], first: String(first) });
  }

  private takeEntry(line: number, words: string): boolean {
    const [, mark, text = ''] = ENTRY.exec(words) ?? ENTRY.exec(words.replace(BULLET, '')) ?? [];
    if (!mark || (this.part !== 'legend' && !WORD.test(text))) return false;
    const entry = { line, mark, text: withoutRemark(text) };
    this.sections.legend.push(entry);
    this.open = entry;
    this.part = 'legend';
    return true;
  }

  /** A list may run on after a comma, or stand below its label with a bullet for each member. */
  private carryOn(words: string): boolean {
    if (!this.open || !WORD.test(words) || /[:=]/.test(words)) return false;
    const { text } = this.open;
    if (text !== '' && !BULLET.test(words) && !UNFINISHED.test(text.slice(-5))) return false;
    const more = withoutRemark(words.replace(BULLET, ''));
    this.open.text = text === '' ? more : `${text}${BULLET.test(words) ? ',' : ''} ${more}`;
    return true;
  }

  private takeLoose(line: number, words: string): void {
    const typed = LABELED.exec(words)?.[1];
    // A title may hold a colon, so at the top only a near miss counts as a mistyped label.
    if (typed && (this.part === 'top' ? this.labels.misspelled(typed) : this.part !== 'legend')) {
      const choices = Object.values(LABELS).map((names) => names[0]);
      this.labels.reportUnknown(this.problems, line, 'unknown-label', typed, choices);
    } else if (this.part === 'top') {
      // A setting that has lost its colon would otherwise pass for a title, and be ignored.
      const [first = '', ...rest] = words.split(' ');
      const label = this.labels.find(first);
      if (label && label !== 'note' && rest.length < 3) this.reportStray(line, words);
      else this.sections.title ??= words;
    } else if (this.part !== 'note') {
      this.reportStray(line, words);
    }
  }

  private reportStray(line: number, words: string): void {
    const code = this.part === 'legend' ? 'stray-legend-line' : 'stray-line';
    this.problems.add(line, code, { typed: quoted(words) });
  }
}

export function sortSections(text: string, problems: Problems): Sections {
  const sorter = new Sorter(problems);
  sorter.sort(linesOf(text));
  return sorter.sections;
}
