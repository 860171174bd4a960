/** One section of CREDITS.md, which the build writes and the game shows. */
export interface Credit {
  name: string;
  /** One line: the licence's name, and what the thing is used for. */
  note: string;
  /** The notice and the licence, word for word. */
  text: string;
}

/** Longer than any fence inside a licence that is itself Markdown. */
const FENCE = '~~~~';
const SECTION = new RegExp(`^## (.+)\\n\\n(.+)\\n\\n${FENCE}\\n([^]*?)\\n${FENCE}$`, 'gm');

export function writeCredits(introduction: string, credits: Credit[]): string {
  const sections = credits.map(
    ({ name, note, text }) => `## ${name}\n\n${note}\n\n${FENCE}\n${text}\n${FENCE}`,
  );
  return `${['# Credits', introduction, ...sections].join('\n\n')}\n`;
}

export function readCredits(markdown: string): Credit[] {
  return [...markdown.matchAll(SECTION)].map(([, name = '', note = '', text = '']) => ({ name, note, text }));
}
