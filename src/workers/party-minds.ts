import { expose } from 'comlink';
import { Studio } from '../game/party/ai/studio.ts';

expose(new Studio());
