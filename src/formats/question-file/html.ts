import { decodeHTML } from 'entities/decode';
import { addPicture, SOUND_FILE } from './media.ts';
import { because } from './problems.ts';
import { type Files, type Piece, type Rich, withTex } from './rich.ts';

const names = (list: string): Set<string> => new Set(list.split(' '));
const BLOCKS = names(
  'p div h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table tr blockquote hr caption figure section center',
);
const UNSEEN = names('script style head title');
const CODE = names('code tt kbd samp');
const SOUNDS = names('audio video embed object iframe');
const INLINE = names(
  'a abbr b big body br cite col colgroup del em figcaption font html i img ins label link mark meta pre q s ' +
    'small source span strike strong sub sup svg tbody td tfoot th thead track u var wbr ' +
    'math',
);
const KNOWN = [BLOCKS, UNSEEN, CODE, SOUNDS, INLINE];

/** A comment or a tag. Neither search runs past the start of the next, so stray brackets cost no second pass. */
const TAG = /<!--[^]*?(?:-->|$)|<(\/?)([a-z][\w:]*)(\s[^<>]*)?\/?>/gi;
const FLAGS = /^(\s+(controls|autoplay|loop|nowrap|hidden|reversed|allowfullscreen))*[\s/]*$/i;

/** `<b and b>` in "3 <b and b> 2" is a comparison, and `<stdio>` is not HTML. */
function isTag(name: string, attributes: string): boolean {
  if (!name.includes(':') && !KNOWN.some((set) => set.has(name))) return false;
  return attributes.includes('=') || FLAGS.test(attributes);
}

function attribute(attributes: string, name: string): string {
  const match = new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|(\\S+))`, 'i').exec(attributes);
  return decodeHTML(match?.[1] ?? match?.[2] ?? match?.[3] ?? '');
}

const DEEPEST_SCRIPT = 8;
const LEVEL = '0123456789+-−=()n';
const SCRIPTS = { sup: ['^', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ'], sub: ['_', '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ'] } as const;

function script(text: string, kind: 'sup' | 'sub'): string {
  const [sign, small] = SCRIPTS[kind];
  const letters = [...text.trim()].map((letter) => small[LEVEL.indexOf(letter)]);
  if (/^\s*(st|nd|rd|th|[®™°]|)\s*$/.test(text)) return text;
  if (letters.every(Boolean)) return letters.join('') + text.slice(text.trimEnd().length);
  return text.length === 1 ? sign + text : `${sign}(${text})`;
}

/** Gathers the text of a stream of tags. */
class Flow {
  readonly pieces: Piece[] = [];
  private readonly parts: string[] = [];
  private cells = 0;
  private inCell = false;
  private kind: Piece['kind'] = 'words';
  private readonly scripts: number[] = [];
  /** For each open list, the number of its next item, or 0 for bullets. */
  private readonly lists: number[] = [];

  constructor(private readonly keepsBreaks: boolean) {}

  write(text: string): void {
    const spaces = this.keepsBreaks ? /[ \t]+/g : /[ \t\n]+/g;
    if (text) this.parts.push(decodeHTML(this.kind === 'block' ? text : text.replace(spaces, ' ')));
  }

  /** Ends the piece under way, and begins one of this kind. */
  begin(kind: Piece['kind']): void {
    const whole = this.parts.splice(0).join('');
    this.scripts.length = 0;
    const text = whole.replace(this.kind === 'block' ? /\u00a0/g : /[ \u00a0]+/g, ' ');
    if (this.kind === 'words') {
      // A run of edges of blocks is one break, where each <br> is a break of its own.
      const lines = text
        .replace(/ ?\f[\f ]*/g, '\f')
        .replace(/\f?\n\f?|\f/g, '\n')
        .replace(/ ?\n ?/g, '\n');
      for (const piece of withTex(lines.replace(/\n{3,}/g, '\n\n'))) this.pieces.push(piece);
    } else if (text.trim()) {
      const code = text.replace(/\f+/g, '\n').replace(/^\n+/, '');
      const isBlock = this.kind === 'block' || code.includes('\n');
      this.pieces.push(isBlock ? { kind: 'block', text: code.trimEnd() } : { kind: 'code', text: code });
    }
    this.kind = kind;
  }

  tag(name: string, opens: boolean): void {
    if (name === 'pre') this.begin(opens ? 'block' : 'words');
    else if (CODE.has(name) && this.kind !== 'block') this.begin(opens ? 'code' : 'words');
    else if (name === 'br') this.parts.push('\n');
    else if (name === 'td' || name === 'th') {
      if (opens && this.cells++ > 0) this.parts.push(' | ');
      this.inCell = opens;
    } else if (name === 'sup' || name === 'sub') {
      const from = opens ? undefined : this.scripts.pop();
      if (opens && this.scripts.length < DEEPEST_SCRIPT) this.scripts.push(this.parts.length);
      if (from !== undefined) this.parts.push(script(this.parts.splice(from).join(''), name));
    } else if (BLOCKS.has(name)) this.block(name, opens);
  }

  private block(name: string, opens: boolean): void {
    if (name === 'tr' || name === 'table') [this.cells, this.inCell] = [0, false];
    this.parts.push(this.inCell ? ' ' : '\f');
    if (name === 'ul' || name === 'ol') {
      if (opens) this.lists.push(name === 'ol' ? 1 : 0);
      else this.lists.pop();
    } else if (name === 'li' && opens) {
      const number = this.lists.pop() ?? 0;
      this.lists.push(number && number + 1);
      this.parts.push(number ? `${number}. ` : '• ');
    }
  }
}

/** Turns HTML into text. `keepsBreaks` is for Moodle's own format, in which a line break in the source counts. */
export function readHtml(html: string, files: Files, keepsBreaks: boolean): Rich {
  const flow = new Flow(keepsBreaks);
  const rich: Rich = { pieces: flow.pieces, pictures: [], lack: null };
  let from = 0;
  let unseen: string | null = null;
  for (const { 0: whole, 1: slash, 2: written = '', 3: attributes = '', index } of html.matchAll(TAG)) {
    const name = written.toLowerCase();
    if (name && !isTag(name, attributes)) continue;
    if (!unseen) flow.write(html.slice(from, index));
    from = index + whole.length;
    if (unseen) unseen = slash && name === unseen ? null : unseen;
    else if (UNSEEN.has(name)) unseen = slash ? null : name;
    else if (name === 'img' && !slash)
      addPicture(rich, attribute(attributes, 'src'), attribute(attributes, 'alt'), files);
    else if (name === 'svg') rich.lack ??= because('bad-picture');
    else if (name === 'math') rich.lack ??= because('math-ml');
    else if (SOUNDS.has(name) || (name === 'a' && SOUND_FILE.test(attribute(attributes, 'href'))))
      rich.lack ??= because('sound');
    else flow.tag(name, !slash);
  }
  if (!unseen) flow.write(html.slice(from));
  flow.begin('words');
  return rich;
}
