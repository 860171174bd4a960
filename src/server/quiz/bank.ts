import deepLearning from '../../../content/questions/deep-learning.json' with { type: 'json' };
import generativeAi from '../../../content/questions/generative-ai.json' with { type: 'json' };
import llms from '../../../content/questions/llms.json' with { type: 'json' };
import machineLearning from '../../../content/questions/machine-learning.json' with { type: 'json' };
import nlp from '../../../content/questions/nlp.json' with { type: 'json' };
import reinforcementLearning from '../../../content/questions/reinforcement-learning.json' with { type: 'json' };
import statistics from '../../../content/questions/statistics.json' with { type: 'json' };
import { type Served, servedFrom } from '../../formats/api/quiz.ts';
import { Findings } from '../../formats/question-file/findings.ts';
import { readOwnJson } from '../../formats/question-file/own-json.ts';
import type { Question } from '../../formats/questions.ts';

const FILES = [deepLearning, generativeAi, llms, machineLearning, nlp, reinforcementLearning, statistics];

function questionsIn(file: unknown): Question[] {
  const findings = new Findings();
  readOwnJson(file, '', findings);
  return findings.questions;
}

/** The questions that ship with the game, under the ids that its answers hold. */
export const QUESTIONS: readonly Question[] = FILES.flatMap(questionsIn);
export const BANK: readonly Served[] = QUESTIONS.flatMap((question) => servedFrom(question) ?? []);
