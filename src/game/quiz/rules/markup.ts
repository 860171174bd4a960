export interface Span {
  kind: 'words' | 'code' | 'block' | 'tex';
  text: string;
}

/** An escaped dollar; a block, less its language and the breaks around it; code; TeX. */
const MARKS = /\\\$|\n?```(?:[\w+-]*\n)?([^]*?)\n?```\n?|`([^`]+)`|\$((?:\\[^]|[^$\\])+)\$/g;

/** Splits a question's text at its marks. A mark that is never closed is part of the words. */
export function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  let words = '';
  let from = 0;
  for (const { 0: whole, 1: block, 2: code, 3: tex, index } of text.matchAll(MARKS)) {
    words += text.slice(from, index);
    from = index + whole.length;
    const inner = block ?? code ?? tex;
    if (inner === undefined) {
      words += '$';
      continue;
    }
    spans.push({ kind: 'words', text: words }, { kind: tex ? 'tex' : code ? 'code' : 'block', text: inner });
    words = '';
  }
  spans.push({ kind: 'words', text: words + text.slice(from) });
  return spans.filter((span) => span.text !== '');
}
