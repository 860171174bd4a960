import { mkdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createRandom } from '../src/engine/core/random.ts';
import { boardOf } from '../src/game/maths/figures/board.ts';
import type { Figure } from '../src/game/maths/figures/figure.ts';
import { figureSvg } from '../src/game/maths/figures/svg.ts';
import type { Problem } from '../src/game/maths/problem.ts';
import { describeResponse } from '../src/game/maths/response.ts';
import { makeProblem, TOPICS } from '../src/game/maths/skills.ts';
import { createFormatter } from '../src/text/format.ts';
import { element, type Markup, toHtml } from '../src/text/markup.ts';
import { launchBrowser } from './driver/browser.ts';
import { readMessages } from './messages.ts';

// Pictures of every skill at every tier, for reading as a teacher would: npm run skill-sheet -- [topic or skill]

const SKILLS_A_PICTURE = 4;
const formatter = createFormatter(readMessages('en', 'maths/'), 'en');
const say = formatter.text;

const font = readFileSync('node_modules/@fontsource/lexend/files/lexend-latin-500-normal.woff2', 'base64');
const STYLE = `@font-face { font-family: L; src: url(data:font/woff2;base64,${font}) }
  body { margin: 6px; font: 14px L; background: #3a2f5b; color: #251a3d } h2 { margin: 4px; color: #fff; font-size: 15px }
  section { display: flex } article { flex: 1; margin: 3px; padding: 6px; background: #fdedc6 } p, ol { margin: 3px 0 }
  svg { max-width: 100%; vertical-align: middle } .prompt { font-size: 16px } small { display: block; color: #8a4a3a }
  .card { display: inline-block; margin: 2px; padding: 2px 6px; border: 1px solid }`;

function drawn(figure: Figure | null | undefined): Markup | string {
  if (!figure) return '';
  const svg = figureSvg(figure, formatter);
  return { ...svg, attributes: { ...svg.attributes, width: figure.width * 1.5 } };
}

function article(problem: Problem): Markup {
  const { entry } = problem;
  const board = boardOf(entry);
  const note = (text: string): Markup => element('small', {}, text);
  const cards = 'cards' in entry ? entry.cards : [];
  const described = [problem.figure, board, ...cards.map((card) => card.figure)].flatMap(
    (figure) => figure ?? [],
  );
  return element(
    'article',
    {},
    note(`Tier ${problem.tier}, grade ${problem.grade}, ${entry.kind}`),
    element('p', { class: 'prompt' }, say(problem.prompt)),
    drawn(problem.figure),
    drawn(board),
    ...cards.map((card) => element('span', { class: 'card' }, say(card.label), drawn(card.figure))),
    ...described.map((figure) => note(`Read as: ${say(figure.description)}`)),
    element('p', {}, `Hint: ${say(problem.hint)}`),
    element('ol', {}, ...problem.steps.map((step) => element('li', {}, say(step)))),
    drawn(problem.picture),
    ...problem.slips.map(({ mistake, response }) =>
      note(`${say(describeResponse(entry, response))}: ${say({ key: `mistake.${mistake}` })}`),
    ),
  );
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' }, out: { type: 'string', default: 'screenshots/skills' } },
});
const random = createRandom(Number(values.seed));
const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1600, height: 400 } });
mkdirSync(values.out, { recursive: true });

for (const [topic, all] of Object.entries(TOPICS)) {
  const skills = all.filter(
    ({ id }) => positionals.length === 0 || positionals.includes(topic) || positionals.includes(id),
  );
  for (let first = 0; first < skills.length; first += SKILLS_A_PICTURE) {
    const rows = skills
      .slice(first, first + SKILLS_A_PICTURE)
      .flatMap(({ id, standards, grades }) => [
        element('h2', {}, `${say({ key: `skill.${id}` })} (${[id, ...standards].join(', ')})`),
        element('section', {}, ...grades.map((_, i) => article(makeProblem(id, i + 1, random)))),
      ]);
    await page.setContent(`<style>${STYLE}</style>${rows.map(toHtml).join('')}`);
    await page.evaluate('document.fonts.ready');
    const path = `${values.out}/${topic}-${first / SKILLS_A_PICTURE + 1}.png`;
    await page.screenshot({ path, fullPage: true });
    console.log(path);
  }
}
await browser.close();
