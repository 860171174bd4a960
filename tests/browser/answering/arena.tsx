import { options, render } from 'preact';
import { createRandom } from '../../../src/engine/core/random.ts';
import { Run } from '../../../src/engine/core/run.ts';
import { pixelScale } from '../../../src/engine/pixel-scale.ts';
import { makeProblem } from '../../../src/game/maths/skills.ts';
import { beginBattle, chooseAttack } from '../../../src/game/quest/rules/battle.ts';
import { questRules } from '../../../src/game/quest/rules/quest.ts';
import { viewQuest } from '../../../src/game/quest/rules/view.ts';
import { newsOf } from '../../../src/game/quest/view/narration.ts';
import { Battle } from '../../../src/game/quest/view/screens/battle.tsx';
import { EagerHands } from '../../../src/game/ui/eager-hands.ts';
import { Flippable } from '../../../src/game/ui/problem/flip.tsx';
import { ServicesContext } from '../../../src/game/ui/services.ts';
import { useWatched, Watched } from '../../../src/game/ui/watched.ts';

const waiting = [];
options.debounceRendering = (draw) => waiting.push(draw);

/** Draws whatever has changed, so that no test has to wait. */
export function flush() {
  while (waiting.length > 0) waiting.shift()();
}

/** The first of a tier's seeded problems that passes a test. */
export function problemOf(skill, tier, wanted = () => true) {
  const random = createRandom(tier);
  for (let tries = 0; tries < 500; tries++) {
    const problem = makeProblem(skill, tier, random);
    if (wanted(problem)) return problem;
  }
  throw new Error(`${skill} gave no such problem at tier ${tier}.`);
}

function fakeVoice(available) {
  const said = [];
  const speak = (sentences) => said.push(sentences.join(' '));
  return { said, speak, stop() {}, available: new Watched(available), speaking: new Watched(false) };
}

/** The quest's battle screen over the real rules, asking one problem. */
export function openArena(problem, { setup, art, look, text, input, ...choices }) {
  const { voice = true, readsAloud = false, textScale = 1, boss = false } = choices;
  const { content } = setup;
  const run = new Run(questRules, setup, 1);
  const turn = { state: run.state, events: [] };
  const creature = Object.keys(content.creatures).find((id) => boss === 'boss' in content.creatures[id]);
  run.advance(1, []);
  beginBattle(turn, [creature], false);
  chooseAttack(turn, run.state.battle, 'basic');
  run.state.battle.challenges.basic.problem = problem;

  const { level } = run.state;
  const shown = new Watched({ view: viewQuest(run.state), level, news: null });
  const attempts = [];
  function advance(ticks, commands) {
    let { news } = shown.value;
    for (const event of run.advance(run.state.tick + ticks, commands)) {
      if (event.type === 'answered') attempts.push(event.attempt);
      news = newsOf(event) === undefined ? news : newsOf(event);
    }
    shown.set({ view: structuredClone(viewQuest(run.state)), level, news });
  }
  const session = {
    assets: { art, content },
    player: { look },
    wristTop: new Watched(0),
    sight: new Watched(null),
    tick: () => run.state.tick,
    send: (command) => advance(1, [command]),
  };

  const picture = pixelScale(innerWidth, innerHeight, 1);
  const page = document.documentElement;
  page.style.setProperty('--z', `${picture.zoom}px`);
  page.style.setProperty('--text-scale', String(textScale));
  const readHands = () => ({ device: input.device(), mode: input.mode() });
  const hands = new Watched(readHands());
  const stopWatching = input.onDeviceChange(() => hands.set(readHands()));
  hands.watch((value) => Object.assign(page.dataset, value));
  const services = {
    ...{ input, text, hands, locale: 'en', sound: { play() {} }, voice: fakeVoice(voice) },
    ...{ language: 'en', phrasebook: { complete: async (language) => ({ language, locale: 'en', text }) } },
    eagerHands: new EagerHands(),
    ...{ readsAloud: new Watched(readsAloud), picture: new Watched(picture), warning: new Watched(null) },
  };

  const root = document.body.appendChild(document.createElement('div'));
  const Shown = () => <Battle session={session} shown={useWatched(shown)} open={() => {}} />;
  render(
    <ServicesContext.Provider value={services}>
      <Flippable problem="any">
        <Shown />
      </Flippable>
    </ServicesContext.Provider>,
    root,
  );
  flush();

  return {
    attempts,
    said: services.voice.said,
    phase: () => run.state.phase.kind,
    hinted: () => run.state.battle.challenges.basic.hinted,
    /** Gives the rules a command, and lets the blow land if it was a miss. */
    send(command) {
      advance(1, [command]);
      if (run.state.phase.kind === 'struck') advance(run.state.phaseEnds - run.state.tick, []);
      flush();
    },
    close() {
      render(null, root);
      root.remove();
      stopWatching();
    },
  };
}
