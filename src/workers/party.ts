import { expose } from 'comlink';
import { RulesHost } from '../engine/rules-host.ts';
import { partyRules } from '../game/party/rules/party.ts';

expose(new RulesHost(partyRules));
