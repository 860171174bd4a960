import { expose } from 'comlink';
import { Importer } from '../formats/question-file/importer.ts';

expose(new Importer());
