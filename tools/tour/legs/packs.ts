import { openPacks, pickFile } from '../../driver/quiz-import.ts';
import { type Leg, stop } from '../stop.ts';

const QUIZ = [
  'What hatches from the egg of a frog? {~A nymph =A tadpole ~A grub ~A caterpillar}',
  'Ice floats on water. {T}',
  'How many legs does a dragonfly have? {#6}',
  'Pair each animal with its young. {=frog -> tadpole =swan -> cygnet}',
  'Which of these have gills? {~%50%Trout ~%50%Tadpoles ~Otters}',
  ...Array.from({ length: 40 }, (_, i) => `Describe the life in pond ${i + 1}. {}`),
].join('\n\n');

const CARDS = 'swift,fast; quick\ncalm,still; quiet\nbold,brave\nvast,huge';

const importing: Leg = {
  name: 'importing a quiz',
  stops: [
    stop('packs-none', 'quiz/packs .pack-formats', async (guide) => {
      await guide.player();
      await openPacks(guide.tab);
    }),
    stop('pack-refused', 'quiz/pack-refused', ({ tab }) => pickFile(tab, 'letter.txt', 'Dear parents')),
    stop('pack-preview', 'quiz/pack-preview .pack-sample', async (guide) => {
      await guide.choose('back');
      await pickFile(guide.tab, 'Pond life.gift', QUIZ);
    }),
    stop('pack-problems', 'quiz/pack-problems li', (guide) => guide.choose('packs.see-problems')),
    stop('pack', 'quiz/pack', async (guide) => {
      await guide.press('x');
      await guide.choose('packs.add');
    }),
    stop('pack-remove', 'quiz/pack-remove', (guide) => guide.choose('packs.remove')),
    stop('packs', 'quiz/packs .pack-entry', (guide) => guide.press('x', 'x')),
    stop('pack-paste', 'quiz/pack-paste', async (guide) => {
      await guide.choose('packs.paste');
      await guide.tab.page.locator('textarea').fill(CARDS);
    }),
    stop('pack-cards', 'quiz/pack-preview .pack-sample', (guide) => guide.choose('packs.paste-read')),
    stop('pack-reading', 'quiz/pack-reading', async (guide) => {
      await guide.press('x', 'x');
      // A worker that is never asked stands in for a long file.
      await guide.tab.page.evaluate('Worker.prototype.postMessage = () => {}');
      await pickFile(guide.tab, 'Pond life.gift', QUIZ);
    }),
  ],
};

export const PACK_LEGS = [importing];
