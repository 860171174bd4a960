import rooms from '../../../../content/quiz/rooms.json';
import { Art } from '../../../engine/sprites.ts';
import { artPackSchema } from '../../../formats/art.ts';
import { type QuestionPack, questionPackSchema } from '../../../formats/questions.ts';
import type { Services } from '../../ui/services.ts';
import { type Dungeon, dungeonSchema } from '../rules/rooms.ts';
import { loadTypesetter } from './marked.tsx';

/** Questions to play: an imported pack under its id, or the bank under null. */
export interface Source {
  id: string | null;
  pack: QuestionPack;
}

export interface Assets {
  art: Art;
  dungeon: Dungeon;
  bank: Source;
}

export async function loadAssets(services: Services): Promise<Assets> {
  const [art, pack] = await Promise.all([
    services.packs.load('quiz-art', artPackSchema),
    services.packs.load('questions', questionPackSchema),
    services.phrasebook.load('quiz-text'),
  ]);
  // It is wanted by the first chest, and the menu need not wait for it.
  void loadTypesetter();
  return { art: new Art(art), dungeon: dungeonSchema.parse(rooms), bank: { id: null, pack } };
}
