import { readdirSync, readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import type { Question } from '../../src/formats/questions.ts';
import { buildQuestionBank } from '../quiz-pack.ts';
import { absolutes, echoedWord, longKey } from './giveaways.ts';
import { nearDuplicates } from './near-duplicates.ts';
import { optionReference, repeatedOption } from './options.ts';
import type { Rule } from './rule.ts';
import { brokenTex } from './tex.ts';

interface Fault {
  id: string;
  rule: string;
  message: string;
}

const RULES: Record<string, Rule> = {
  'repeated-option': repeatedOption,
  'long-key': longKey,
  absolutes,
  'echoed-word': echoedWord,
  'option-reference': optionReference,
  'missing-explanation': ({ explanation }) => (explanation.trim() ? [] : ['There is no explanation.']),
  'broken-tex': brokenTex,
};

export function lintQuestions(questions: Question[]): Fault[] {
  return [
    ...questions.flatMap((question) =>
      Object.entries(RULES).flatMap(([rule, check]) =>
        check(question).map((message) => ({ id: question.id, rule, message })),
      ),
    ),
    ...nearDuplicates(questions).map(({ id, earlier }) => ({
      id,
      rule: 'near-duplicate',
      message: `It asks nearly what ${earlier} asks.`,
    })),
  ];
}

const idsSchema = z.object({ questions: z.array(z.object({ id: z.string() })) });

function idsIn(folder: URL, file: string): string[] {
  try {
    const { questions } = idsSchema.parse(JSON.parse(readFileSync(new URL(file, folder), 'utf8')));
    return questions.map(({ id }) => id);
  } catch (cause) {
    throw new Error(`${file} must be JSON with a list of questions, each with an id.`, { cause });
  }
}

/** One line for each fault in a folder of question files: `FILE: ID: RULE: MESSAGE`. */
export function lintFolder(folder: URL): string[] {
  const fileOf = new Map<string, string>();
  const repeats: string[] = [];
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  for (const file of files.sort()) {
    for (const id of idsIn(folder, file)) {
      if (fileOf.has(id)) repeats.push(`${file}: ${id}: repeated-id: It is also in ${fileOf.get(id)}.`);
      else fileOf.set(id, file);
    }
  }
  // A bank with repeated ids cannot be built, and its other faults could not be told apart.
  if (repeats.length > 0) return repeats;
  return lintQuestions(buildQuestionBank(folder).questions).map(
    ({ id, rule, message }) => `${fileOf.get(id)}: ${id}: ${rule}: ${message}`,
  );
}
