import { expose } from 'comlink';
import { RulesHost } from '../engine/rules-host.ts';
import { tableRules } from '../game/party/rules/table/table.ts';

expose(new RulesHost(tableRules));
