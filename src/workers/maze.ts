import { expose } from 'comlink';
import { RulesHost } from '../engine/rules-host.ts';
import { mazeRules } from '../game/maze/rules/rules.ts';

expose(new RulesHost(mazeRules));
