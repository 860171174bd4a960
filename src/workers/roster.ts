import { expose } from 'comlink';
import { readRoster } from '../formats/roster-file/read.ts';

expose(readRoster);
