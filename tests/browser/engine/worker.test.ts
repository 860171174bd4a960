import { executeServerCommand } from '@web/test-runner-commands';
import { expect } from 'chai';
import { wrap } from 'comlink';
import { RulesLink } from '../../../src/engine/rules-link.ts';
import { sample } from '../../unit/sample.ts';

const inNode = (name, ...args) => executeServerCommand('in-node', { name, args });

let worker;
let host;
beforeEach(() => {
  worker = new Worker('/src/workers/quest.ts', { type: 'module' });
  host = wrap(worker);
});
afterEach(() => worker.terminate());

/** A link to the worker, whose own clock stands still until the test moves it. */
function linked() {
  const clock = { time: 5000, now: () => clock.time };
  const link = new RulesLink(worker, clock);
  const updates = [];
  let heard = () => {};
  return {
    link,
    clock,
    updates,
    async start(seed) {
      await link.start(await inNode('questSetup'), seed, (update) => heard(updates.push(update)));
    },
    /** The latest view, as soon as it is in this phase. */
    async phase(kind) {
      while (updates.at(-1)?.view.phase.kind !== kind) await new Promise((resolve) => (heard = resolve));
      return updates.at(-1).view;
    },
  };
}

/** The worker's clock cannot be stepped, so showing that it stands still takes a few real ticks. */
const someTicks = () => new Promise((resolve) => setTimeout(resolve, 100));

describe('a replay', () => {
  it('recorded in Node ends in the same state in the worker', async () => {
    const happened = new Set();
    const ends = [
      [1, 'stars-nest'],
      [0.5, 'facts-vault'],
      [0, 'facts-gate'],
    ];
    const between = [
      [0.9, 'place-steps'],
      [0.75, 'forge-twins'],
      [0.75, 'jungle-picnic'],
      [0.6, 'desert-dunes'],
      [0.3, 'stars-dipper'],
    ];
    for (const [seed, [knows, level]] of sample(ends, [...ends, ...between]).entries()) {
      const { replay, state, seen } = await inNode('recordGame', seed, knows, level);
      expect(await host.playReplay(replay), `seed ${seed}`).to.eql(state);
      for (const type of seen) happened.add(type);
    }
    expect([...happened]).to.include.members([
      'missed',
      'defeated',
      'timeout',
      'fled',
      'bonus-offered',
      'item-used',
      'cast',
      'unsealed',
      'won',
    ]);
  });

  it('of a live run in the worker ends in the same state in Node', async () => {
    const { link, start, phase, updates } = linked();
    await start(0xfffffff0);
    await phase('explore');
    link.send({ type: 'walk' });
    await phase('choose');
    link.send({ type: 'attack' });
    await phase('problem');
    link.send({ type: 'hint' });
    link.send({ type: 'answer', typed: '999' });
    await phase('lesson');
    link.send({ type: 'continue' });
    link.send({ type: 'attack' });
    const { battle } = await phase('problem');
    link.send({ type: 'answer', typed: battle.challenge.problem.answer });
    await phase('choose');

    const attempts = updates.flatMap(({ events }) => events.flatMap(({ attempt }) => attempt ?? []));
    expect(attempts.map(({ verdict, hinted }) => [verdict, hinted])).to.eql([
      ['wrong', true],
      ['right', false],
    ]);
    const { replay, state } = await host.recording();
    expect(state.learner.totals).to.eql({ answers: 2, right: 1 });
    expect(await inNode('finalState', replay)).to.eql(state);
  });
});

describe('the link to the rules', () => {
  it('tells the time between ticks, and holds it through a pause', async () => {
    const { link, clock, start, phase, updates } = linked();
    await start(1);
    await phase('explore');
    const { tick } = updates.at(-1);
    expect(updates[0]).to.include({ tick: 0 });
    clock.time += 25;
    expect(link.tick()).to.be.closeTo(tick + 1.5, 1e-6);
    link.setPaused(true);
    clock.time += 60_000;
    link.setPaused(true);
    expect(link.tick()).to.be.closeTo(tick + 1.5, 1e-6);
    link.setPaused(false);
    clock.time += 1000;
    expect(link.tick()).to.be.closeTo(tick + 61.5, 1e-6);
  });

  it('pauses the worker, which keeps a command for afterwards', async () => {
    const { link, start, phase } = linked();
    await start(1);
    await phase('explore');
    link.setPaused(true);
    link.send({ type: 'turn', quarters: 1 });
    await someTicks();
    expect((await host.recording()).replay.inputs).to.eql([]);
    link.setPaused(false);
    expect((await phase('turn')).progress.facing).to.equal('east');
  });

  it('keeps a pause that came before the start', async () => {
    const { link, start, phase } = linked();
    link.setPaused(true);
    await start(1);
    await someTicks();
    expect((await host.recording()).state.tick).to.equal(0);
    link.setPaused(false);
    await phase('explore');
  });

  it('rejects a start that the rules refuse', async () => {
    const setup = await inNode('questSetup');
    setup.content.levels = [];
    const refusal = await new RulesLink(worker).start(setup, 1, () => {}).catch((error) => error);
    expect(refusal.message).to.equal('The quest has no level "facts-gate".');
  });
});
