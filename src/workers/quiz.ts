import { expose } from 'comlink';
import { RulesHost } from '../engine/rules-host.ts';
import { quizRules } from '../game/quiz/rules/quiz.ts';

expose(new RulesHost(quizRules));
