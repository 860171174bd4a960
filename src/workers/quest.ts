import { expose } from 'comlink';
import { RulesHost } from '../engine/rules-host.ts';
import { questRules } from '../game/quest/rules/quest.ts';

expose(new RulesHost(questRules));
