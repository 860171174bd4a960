import { sampleClasses } from '../src/game/learning/class/sample.ts';
import { writeSampleClasses } from './sample-classes.ts';

writeSampleClasses(sampleClasses());
