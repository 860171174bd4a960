import type { Question, QuestionPack } from '../questions.ts';

function escaped(text: string): string {
  return text.replace(/[~=#{}:\\]/g, '\\$&').replace(/\n/g, '\\n');
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const html = (text: string): string => text.replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);

/** Moodle's Markdown has our marks for code. It leaves dollars alone, and brackets its TeX. */
function markdown(text: string): string {
  return text.replace(/\\\$|```[^]*?```|`[^`]+`|\$((?:\\[^]|[^$\\])+)\$/g, (whole, tex?: string) => {
    if (tex !== undefined) return `\\(${tex}\\)`;
    return whole === '\\$' ? '$' : whole;
  });
}

function stemOf({ prompt, pictures, markup }: Question): string {
  if (markup) {
    const shown = pictures.map(({ url, alt }) => `\n![${alt.replace(/[[\]]/g, '')}](${url})`);
    return `[markdown]${escaped(markdown(prompt) + shown.join(''))}`;
  }
  if (pictures.length === 0) return `[plain]${escaped(prompt)}`;
  const shown = pictures.map(({ url, alt }) => `<img src="${url}" alt="${html(alt)}">`);
  return `[html]${escaped(html(prompt).replace(/\n/g, '<br>') + shown.join(''))}`;
}

function answersOf(question: Question): string[] {
  // The marker also keeps a text that begins like a weight, or like another marker, from being read as one.
  const part = (text: string): string => {
    if (question.markup) return `${/^\s*[%[]/.test(text) ? '[markdown]' : ''}${escaped(markdown(text))}`;
    return `${/^\s*[%[]/.test(text) || question.pictures.length > 0 ? '[plain]' : ''}${escaped(text)}`;
  };
  const general = question.explanation ? [`####${part(question.explanation)}`] : [];
  if (question.kind === 'number') return [`#${question.answer}:${question.tolerance}`, ...general];
  const { feedback = [] } = question;
  if (question.kind === 'true-false') {
    // GIFT lists what a wrong answer is told first.
    const told = (question.answer ? [...feedback].reverse() : feedback).map((text) => ` #${part(text)}`);
    return [(question.answer ? 'TRUE' : 'FALSE') + told.join(''), ...general];
  }
  const options = question.options.map((option, place) => {
    const told = feedback[place];
    return `${place === question.answer ? '=' : '~'}${part(option)}${told ? ` #${part(told)}` : ''}`;
  });
  return [...options, ...general];
}

export function writeGift({ questions }: QuestionPack): string {
  const blocks: string[] = [];
  let topic: string | null = null;
  for (const question of questions) {
    if (question.topic !== topic)
      blocks.push(`$CATEGORY: ${question.topic?.replace(/\//g, '//').replace(/\s+/g, ' ') ?? 'top'}`);
    topic = question.topic;
    const tags = question.difficulty ? `// [tag:${question.difficulty}]\n` : '';
    blocks.push(
      `${tags}${stemOf(question)} {\n${answersOf(question)
        .map((line) => `\t${line}\n`)
        .join('')}}`,
    );
  }
  return `${blocks.join('\n\n')}\n`;
}
