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

/** Labels with which a title, such as "Key Quest", may well begin. */
const TITLE_WORDS: Label[] = ['name', 'note', 'map', 'legend'];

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
export function linesOf(text: string): Line[] {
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
  return (value.split(/ # (?=\p{L})/u, 1)[0] ?? '').trim();
}

function unquoted(value: string): string {
  return /^["“][^"“”]*["”]$|^['‘][^'‘’]*['’]$/.test(value) ? value.slice(1, -1).trim() : value;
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
    let previous = '';
    for (const { line, text } of lines) {
      const words = text.replace(/\s+/g, ' ').trim();
      if (isComment(words, this.part === 'map')) continue;
      const runsOn = UNFINISHED.test(previous);
      previous = words;
      if (this.takeLabeled({ line, text }, words) || this.takeEntry(line, words)) continue;
      if (this.carryOn(words, runsOn)) continue;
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
      this.open = { line, text: unquoted(value) };
      if (earlier?.text && earlier.text !== this.open.text) this.reportRepeat(line, label, earlier.line);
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
    const entry = { line, mark, text: unquoted(withoutRemark(text)) };
    this.sections.legend.push(entry);
    this.open = entry;
    this.part = 'legend';
    return true;
  }

  /** A list may run on after a comma, or stand below its label with a bullet for each member. */
  private carryOn(words: string, runsOn: boolean): boolean {
    if (!this.open || !WORD.test(words) || /[:=]/.test(words)) return false;
    const { text } = this.open;
    if (text !== '' && !BULLET.test(words) && !runsOn) return false;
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
    } else if (this.part === 'top' && !this.lacksColon(words)) {
      this.sections.title ??= words;
    } else if (this.part !== 'note' || !WORD.test(words) || this.lacksColon(words)) {
      const code = this.part === 'legend' ? 'stray-legend-line' : 'stray-line';
      this.problems.add(line, code, { typed: quoted(words) });
    }
  }

  /** A setting such as "Tier 2" would otherwise pass for a title or a note, and be ignored. */
  private lacksColon(text: string): boolean {
    const words = text.split(' ', 2);
    return [words[0] ?? '', words.join(' ')].some((start) => {
      const label = this.labels.find(start);
      return label !== undefined && !TITLE_WORDS.includes(label);
    });
  }
}

export function sortSections(lines: Line[], problems: Problems): Sections {
  const sorter = new Sorter(problems);
  sorter.sort(lines);
  return sorter.sections;
}
