import { rightReply } from '../../src/game/quiz/rules/asking.ts';
import {
  buildByEar,
  castByEar,
  divideByEar,
  keyIn,
  listenThrough,
  playLevelByEar,
} from '../../tools/driver/by-ear.ts';
import { bankQuestions, Delver, openQuiz, quizSaveAt, waitingWith } from '../../tools/driver/quiz.ts';
import { expertInMoves } from '../../tools/driver/record.ts';
import { ScreenReader } from '../../tools/driver/screen-reader.ts';
import { beforeSeal } from '../../tools/driver/shapes.ts';
import { Tab } from '../../tools/driver/tab.ts';
import { Guide } from '../../tools/tour/guide.ts';
import { startWhere } from '../../tools/tour/legs/battle.ts';
import { sittingFor } from '../../tools/tour/legs/entries.ts';
import { beforeDoor, FIRST_LEVEL, lairOf } from '../../tools/tour/legs/places.ts';
import { sample } from '../unit/sample.ts';
import { expect, test as base } from './fixtures.ts';

const test = base.extend<{ guide: Guide }>({
  async guide({ context, server }, use) {
    const tab = await Tab.blank(context, server.url());
    const guide = await Guide.join(tab, server, 'keyboard');
    await tab.visit();
    await guide.player();
    await use(guide);
  },
});
const longTest = sample(test.skip, test) as typeof test;

const WAYS_TO_PRESS = ['click', 'tab'] as const;

async function atFourTimesEight(guide: Guide) {
  const reader = await ScreenReader.start(guide.tab, 'click');
  const lair = lairOf('sock-bat', FIRST_LEVEL);
  const start = startWhere(lair, (play) => {
    const shown = play({ type: 'attack' })?.problem.prompt.params;
    return shown?.left === 4 && shown.right === 8;
  });
  await guide.jumpTo(lair, start);
  await reader.choose('battle.attack');
  return reader;
}

test('the creature, the prompt, the focused key, the verdict and the blow reach a screen reader', async ({
  guide,
}) => {
  const reader = await atFourTimesEight(guide);
  expect((await reader.heard()).join(' ')).toMatch(/Sock Bat blocks the way! It has \d+ health/);
  expect(await reader.focus()).toMatchObject({ role: 'textbox', name: '4 × 8 = what' });
  await guide.tab.page.keyboard.press('Tab');
  expect(await reader.focus()).toMatchObject({ role: 'button' });
  await reader.press('3');
  await reader.press('2');
  expect(await reader.heard()).toEqual(['Answer: 3', 'Answer: 32']);

  await guide.freeze(1, () => reader.choose('pad.submit'));
  expect(await reader.heard()).toEqual([
    expect.stringMatching(/^10 damage\. Sock Bat has \d+ health left\.$/),
    'Right!',
  ]);
  expect(await reader.names()).toContain('Right!');
  await expect(guide.tab.page.locator('.cheer .glyph-check')).toBeVisible();
  await expect(guide.tab.page.locator('.screen-body .glyph-x')).toHaveCount(0);
});

test('a miss has its own words and sign, and its cost is told', async ({ guide }) => {
  const reader = await atFourTimesEight(guide);
  await guide.freeze(1, () => keyIn(reader, '36'));
  await expect(
    guide.tab.page.locator('.verdict', { hasText: 'Not quite.' }).locator('.glyph-x'),
  ).toBeVisible();
  await expect(guide.tab.page.locator('.screen-body .glyph-check')).toHaveCount(0);
  await guide.resume();
  const heard = await reader.heard();
  expect(heard.filter((line) => line === 'Not quite. You said 36.')).toHaveLength(1);
  expect(heard).toContainEqual(expect.stringMatching(/^You have 4(\.5)? of 5 hearts\.$/));
});

longTest('a lock, a turn and each bump into a wall are told once', async ({ guide }) => {
  const reader = await ScreenReader.start(guide.tab, 'tab');
  await guide.jumpTo(beforeDoor(true));
  expect((await reader.heard()).pop()).toMatch(/^Facing \w+: door that needs the \w+ Key to /);
  await reader.press('Go ahead:');
  expect(await reader.heard()).toEqual([expect.stringMatching(/^Locked! Find the \w+ Key\.$/)]);
  await reader.press((await reader.names('button')).find((name) => name.endsWith(': wall'))!);
  expect(await reader.heard()).toEqual([expect.stringMatching(/^Facing \w+: wall\.$/)]);
  for (let bump = 0; bump < 2; bump++) {
    await reader.press('Go ahead: wall');
    expect(await reader.heard()).toEqual([guide.tab.say('news.bumped')]);
  }
});

longTest('the boss’s clock is told at its start and near its end', async ({ guide }) => {
  const reader = await ScreenReader.start(guide.tab, 'click');
  await guide.jumpTo(lairOf('remainder-hydra'));
  await reader.choose('battle.attack');
  const times = async () => (
    await reader.heard(),
    reader.transcript.filter((line) => / seconds left$/.test(line))
  );
  await expect.poll(times).toHaveLength(1);
  const [first] = await times();
  await guide.showLater((parseInt(first) - 9.5) * 60);
  await expect.poll(times).toEqual([first, '10 seconds left']);
});

/** How each answer is made from its key. */
const ENTRIES = {
  number: (reader, { answer }) => keyIn(reader, answer),
  fraction: (reader, { answer }) => keyIn(reader, answer),
  async columns(reader, { answer }) {
    const [quotient, remainder = ''] = answer.split(' R ');
    const digits = (await reader.names('textbox')).filter((name) => name.startsWith('Answer, digit')).length;
    for (const digit of quotient.padStart(digits, '0')) {
      await reader.press(digit);
      await reader.choose('answering.skip');
    }
    // The box says its own name if it has the focus.
    const told = [(await reader.focus())?.name, (await reader.heard()).pop()];
    if (remainder) expect(told).toContainEqual(expect.stringMatching(/^Remainder/));
    await keyIn(reader, remainder);
  },
  line: (reader, { answer }) => turnUntil(reader, 'Move the marker', new RegExp(`after ${answer} gap`)),
  shade: (reader, { answer }) => turnUntil(reader, 'Shade', new RegExp(`^${answer} shaded`)),
  protractor: (reader, { answer, entry }) =>
    turnUntil(
      reader,
      'Small turn',
      new RegExp(`\\b${answer} on the ${entry.base === 'right' ? 'inner' : 'outer'}`),
    ),
  order: pickCards,
  choice: pickCards,
  async grid(reader, { answer }) {
    for (const square of answer.split(' ')) {
      const at = async () => (
        await reader.heard(),
        reader.transcript.findLast((line) => /^[A-Z]\d+, /.test(line))!
      );
      for (let here = await at(); !here.startsWith(`${square},`); here = await at()) {
        const sideways = here[0] < square[0] ? 'right' : 'left';
        await reader.choose(
          `reader.square.${here[0] !== square[0] ? sideways : here[1] < square[1] ? 'down' : 'up'}`,
        );
      }
      await reader.choose('reader.square.fill');
      expect(await reader.heard()).toEqual([`${square}, filled in`]);
    }
    expect((await reader.names()).join(' ')).toContain('Filled in: ');
    await reader.choose('pad.submit');
  },
};

async function turnUntil(reader: ScreenReader, dial: string, setting: RegExp) {
  for (let turns = 0; turns < 60 && !setting.test((await reader.heard()).pop() ?? ''); turns++)
    await reader.press(`${dial}: more`);
  await reader.choose('pad.submit');
}

async function pickCards(reader: ScreenReader, { entry, answer }) {
  const tree = await reader.tree();
  const hand = tree.slice(tree.findIndex(({ name }) => name === reader.tab.say('answering.cards')) + 1);
  const names = hand.filter(({ role }) => role === 'radio' || role === 'button').map(({ name }) => name);
  for (const id of answer.split(','))
    await reader.press(names[entry.cards.findIndex((card) => card.id === id)]);
  await reader.choose('pad.submit');
}

for (const by of WAYS_TO_PRESS) {
  longTest(`a whole level is played by ear, by ${by}`, async ({ guide }) => {
    test.setTimeout(600_000);
    const reader = await ScreenReader.start(guide.tab, by);
    await guide.jumpTo({ level: FIRST_LEVEL[0].id });
    await playLevelByEar(reader);
    const { transcript } = reader;
    for (const news of [/^You got: /, /is beaten!$/, /^You win \$/, /Key fits\.$/, /^There is a chest/])
      expect(transcript).toContainEqual(expect.stringMatching(news));
    expect(
      transcript.filter((line, i) => line === transcript[i - 1] && !/^(Facing|Answer)/.test(line)),
    ).toEqual([]);
  });

  for (const [move, play] of Object.entries({
    division: divideByEar,
    fractions: castByEar,
    geometry: buildByEar,
  })) {
    longTest(`the ${move} attack lands by ear, by ${by}, for a beginner and an expert`, async ({ guide }) => {
      const reader = await ScreenReader.start(guide.tab, by);
      for (const start of [undefined, { learner: expertInMoves(), seed: 1 }]) {
        await guide.jumpTo(lairOf('pot-goblin', FIRST_LEVEL), start);
        await reader.choose(`battle.${move}`);
        await listenThrough(reader);
        await play(reader);
        await listenThrough(reader);
        expect(await reader.heard()).toContainEqual(expect.stringMatching(/^\d+ damage\. Pot Goblin/));
      }
    });
  }

  longTest(`a sealed door is opened by ear, by ${by}`, async ({ guide }) => {
    const reader = await ScreenReader.start(guide.tab, by);
    await guide.jumpTo(beforeSeal());
    await reader.press('Go ahead: door sealed by a puzzle');
    await listenThrough(reader);
    expect((await reader.heard()).join(' ')).toMatch(/shapes or fewer\. A grid with columns/);
    await buildByEar(reader);
    expect(await reader.heard()).toContain(guide.tab.say('news.unsealed'));
  });

  longTest(`every way of answering works with a screen reader, by ${by}`, async ({ guide }) => {
    test.setTimeout(600_000);
    const reader = await ScreenReader.start(guide.tab, by);
    for (const [kind, give] of Object.entries(ENTRIES)) {
      const sitting = sittingFor(kind as keyof typeof ENTRIES);
      await guide.practice(sitting);
      if (kind === 'grid') await reader.choose('reader.square.up');
      await give(reader, sitting.problem);
      expect(await reader.heard(), kind).toContainEqual(expect.stringMatching(/^\d+ damage\./));
    }
  });

  longTest(`the shopkeeper’s sums are heard, and a bad deal is caught, by ${by}`, async ({ guide }) => {
    test.setTimeout(300_000);
    const reader = await ScreenReader.start(guide.tab, by);
    await guide.jumpTo({ hero: { cents: 9000 } });
    await reader.choose('hint.shop', 'shop.buy');
    const centsIn = (words) =>
      [...words.matchAll(/\$(\d+)\.(\d\d)/g)].map(([amount]) => Number(amount.replace(/\D/g, '')));
    let refused = false;
    for (let trades = 0; trades < 40 && !refused; trades++) {
      await reader.choose('item.moon-berry');
      await reader.heard();
      await reader.press('2');
      const heard = await reader.heard();
      const total = 2 * centsIn(heard.find((line) => line.endsWith(' each')))[0];
      if ((await reader.names('textbox')).length > 0) await keyIn(reader, (total / 100).toFixed(2));
      heard.push(...(await reader.heard()));
      if (heard.some((line) => line.endsWith('?'))) {
        const [first, change] = centsIn(
          heard.findLast((line) => line.startsWith(guide.tab.say('shop.keeper'))),
        );
        refused = change === undefined ? first > total : change < first - total;
        await reader.choose(refused ? 'shop.refuse' : 'shop.accept');
      }
      await reader.choose('shop.done');
    }
    await reader.heard();
    expect(reader.transcript.join(' ')).toContain(guide.tab.say('shop.says.caught'));
  });

  longTest(`a quiz run is won with a screen reader, by ${by}`, async ({ guide }) => {
    test.setTimeout(600_000);
    const { tab } = guide;
    const typed = bankQuestions().find(({ kind }) => kind === 'number') ?? {
      ...bankQuestions()[0],
      ...({ kind: 'number', answer: 12, tolerance: 0 } as const),
    };
    await openQuiz(tab, await guide.player(), quizSaveAt({}, { waiting: waitingWith(typed) }));
    const reader = await ScreenReader.start(tab, by);
    await reader.press((await reader.focus())!.name);
    await tab.waitFor('quiz/room');
    let answered = 0;
    for (
      let walks;
      (walks = (await reader.names('button')).filter((name) => name.startsWith('Walk to'))).length > 0;
    ) {
      // The first chest is taken first, for its typed answer. After that she goes from the far end.
      await reader.press(walks[answered === 0 ? 0 : Math.max(0, walks.length - 2)]);
      if (walks.length === 1) continue;
      // The save stands in for knowing the subject. The question and the way to answer come from the tree.
      const asked = await new Delver(tab).asked();
      const key = rightReply(asked);
      const misses = ++answered === 2;
      if (asked.question.kind === 'number') {
        expect(await reader.names('textbox')).toEqual([tab.say('quiz.your-answer')]);
        await tab.page.keyboard.type(String(misses ? key + 1000 : key));
      } else await reader.press((await reader.names('button'))[misses ? Number(key === 0) : key]);
      await reader.choose('quiz.submit');
      expect((await reader.names('group')).pop()).toContain(tab.say(misses ? 'quiz.wrong' : 'quiz.right'));
      await reader.choose('quiz.go-on');
    }
    await reader.heard();
    expect(reader.transcript).toEqual(expect.arrayContaining(['Brightness 80%', 'The door is open!']));
    expect(reader.transcript).toContainEqual(expect.stringMatching(/^Room 2\b/));
    expect(await reader.names('button')).toContain(tab.say('quiz.boss.fight'));
  });
}

longTest('a mouse click on a hint leaves the next screen its focus', async ({ guide }) => {
  const { page } = guide.tab;
  await guide.jumpTo({});
  await page.getByRole('button', { name: guide.tab.say('hint.pause') }).click();
  await guide.tab.waitFor('quest/pause');
  await expect(page.locator('main :focus')).toHaveCount(1);
});
