import type { Question } from '../questions.ts';

/** Sixteen hex digits from two multiplicative hashes. It tells packs apart, and is no defense against forgery. */
function digestOf(questions: Question[]): string {
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (const question of questions) {
    const text = JSON.stringify({ ...question, id: '' });
    for (let i = 0; i < text.length; i++) {
      high = Math.imul(high ^ text.charCodeAt(i), 0x01000193);
      low = Math.imul(low ^ (low >>> 15) ^ text.charCodeAt(i), 0x85ebca6b);
    }
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

/** Names a pack after its questions, and each question after the pack. The file's name and encoding play no part. */
export function identified(questions: Question[]): { id: string; questions: Question[] } {
  const id = digestOf(questions);
  return { id, questions: questions.map((question, i) => ({ ...question, id: `${id}-${i + 1}` })) };
}
