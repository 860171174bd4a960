import { decodeHTMLStrict } from 'entities/decode';
import * as z from 'zod/mini';
import type { Findings } from './findings.ts';
import { itemLines } from './json.ts';
import { unescapeAddress } from './media.ts';
import { because, Refusal } from './problems.ts';
import { aroundKey } from './references.ts';
import { difficultyOf, truthOf } from './values.ts';

const words = z.pipe(z.union([z.string(), z.number(), z.boolean()]), z.transform(String));

const resultSchema = z.object({
  type: z.nullish(z.string()),
  category: z.nullish(z.string()),
  difficulty: z.nullish(z.string()),
  question: z.string(),
  correct_answer: words,
  incorrect_answers: z.array(words),
});
type Result = z.infer<typeof resultSchema>;

/** A whole reply, or the list of results that someone took out of one. */
export const triviaSchema = z.union([
  z.object({ response_code: z.nullish(z.coerce.number()), results: z.array(z.unknown()) }),
  z.array(z.unknown()).check(z.refine((list) => resultSchema.safeParse(list[0]).success)),
]);

/** `multiple` and `boolean`. */
const BASE64_TYPES = ['bXVsdGlwbGU=', 'Ym9vbGVhbg=='];

function fromBase64(text: string): string {
  if (text.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(text)) return text;
  return unescapeAddress(
    [...atob(text)].map((byte) => `%${byte.charCodeAt(0).toString(16).padStart(2, '0')}`).join(''),
  );
}

/** A reply does not say which of its four encodings was asked for, but each leaves its mark on a question. */
function decoderFor({ type, question }: Result): (text: string) => string {
  if (BASE64_TYPES.includes(type ?? '')) return fromBase64;
  const isAddress = /^[\w%+.~*-]+$/.test(question.trim()) && /%[\dA-F]{2}|[a-z]\+[a-z]/i.test(question);
  return isAddress ? (text) => unescapeAddress(text.replace(/\+/g, ' ')) : decodeHTMLStrict;
}

export function readTrivia(reply: z.infer<typeof triviaSchema>, text: string, findings: Findings): void {
  const isBare = Array.isArray(reply);
  if (!isBare && reply.response_code && reply.results.length === 0)
    throw new Refusal(because('trivia-error', { code: reply.response_code }));
  const lines = itemLines(text, isBare ? null : 'results');
  (isBare ? reply : reply.results).forEach((written, i) => {
    const place = { line: lines[i] ?? 1 };
    const { data: result, error } = resultSchema.safeParse(written);
    if (!result)
      return findings.add(
        place,
        '',
        because('bad-field', { field: error.issues[0]?.path.join('.') || 'question' }),
      );
    const decoder = decoderFor(result);
    const decode = (encoded?: string | null): string => decoder(encoded ?? '').trim();
    const [prompt, key] = [decode(result.question), decode(result.correct_answer)];
    const common = {
      prompt,
      topic: decode(result.category) || null,
      difficulty: difficultyOf(decode(result.difficulty)),
    };
    const truth = decode(result.type) === 'boolean' ? truthOf(key) : null;
    if (truth !== null) findings.add(place, prompt, { ...common, kind: 'true-false', answer: truth });
    else
      findings.add(place, prompt, {
        ...common,
        kind: 'choice',
        ...aroundKey(key, result.incorrect_answers.map(decode)),
      });
  });
}
