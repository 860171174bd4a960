import { expose } from 'comlink';
import { studio } from '../engine/audio/studio.ts';

expose(studio);
