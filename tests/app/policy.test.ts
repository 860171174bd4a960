import { ClassServer } from '../../tools/driver/class-server.ts';
import { Delver, openQuiz, quizSaveAt, waitingWith } from '../../tools/driver/quiz.ts';
import { stop } from '../../tools/tour/stop.ts';
import { TOUR, walk } from '../../tools/tour/tour.ts';
import { expect, longTest, test } from './fixtures.ts';
import { hearMusic, listenForMusic } from './sound.ts';

const FORMULA = {
  ...{ id: 'formula', kind: 'true-false', topic: null, difficulty: null, pictures: [], explanation: '' },
  prompt: String.raw`Is $\frac{1}{n} \sqrt{\sum x_i^2} \le \left(\frac{\vec{x}}{\hat{y}}\right)$?`,
  markup: true,
  answer: true,
};

const FORMULAS_AND_MUSIC = {
  name: 'a formula, with music',
  stops: [
    stop('formula', 'quiz/question .katex', async (guide) => {
      const { tab } = guide;
      await openQuiz(tab, await guide.player(), quizSaveAt({}, { waiting: waitingWith(FORMULA) }));
      await guide.choose('quiz.continue');
      await new Delver(tab).open();
      await expect(tab.page.locator('.katex-mathml')).toHaveCSS('position', 'absolute');
      await expect(tab.page.locator('.katex [style*="height"]').first()).not.toHaveCSS('height', '0px');
      await expect(tab.page.locator('.katex svg[width="0.471em"]')).not.toHaveCSS('width', '0px');
      await hearMusic(tab);
    }),
  ],
};

const legNamed = (name: string) => TOUR.find((leg) => leg.name === name);

/** The Practice map leads to the worksheet, whose style sheet is allowed by its hash. */
const LEGS = [
  [legNamed('the Practice map'), test],
  [FORMULAS_AND_MUSIC, longTest],
  ...['a win', 'a run in the maze', 'importing a quiz'].map((name) => [legNamed(name), longTest]),
];

for (const [leg, declare] of LEGS) {
  declare(
    `${leg.name} breaks no rule of the classroom server's content security policy`,
    async ({ context }) => {
      const violations: string[] = [];
      await context.exposeFunction('violated', (what: string) => violations.push(what));
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', (event) =>
          window.violated(`${event.violatedDirective} ${event.blockedURI} in ${event.sourceFile}`),
        ),
      );
      await listenForMusic(context);
      const server = await ClassServer.start();
      try {
        await walk(
          leg,
          { context, server, device: 'keyboard', sound: leg === FORMULAS_AND_MUSIC },
          async () => expect(violations).toEqual([]),
        );
        const page = context.pages().pop();
        await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow();
        await expect.poll(() => violations).toEqual([expect.stringMatching(/^script-src/)]);
      } finally {
        await server.kill();
      }
    },
  );
}
