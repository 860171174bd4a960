import { expect } from 'chai';
import { render } from 'preact';
import { act } from 'preact/test-utils';
import { Clock } from '../../../src/game/party/view/parts/clock.tsx';
import { Gallery } from '../../../src/game/party/view/parts/gallery.tsx';
import { Podium } from '../../../src/game/party/view/parts/podium.tsx';
import { RobotSays } from '../../../src/game/party/view/parts/robot-says.tsx';
import { EagerHands } from '../../../src/game/ui/eager-hands.ts';
import { ServicesContext } from '../../../src/game/ui/services.ts';
import { Watched } from '../../../src/game/ui/watched.ts';
import { createFormatter } from '../../../src/text/format.ts';
import { createRig, mount } from '../input/rig.ts';

const files = await Promise.all(
  ['shell', 'party/common', 'party/look', 'party/words'].map(async (name) =>
    (await fetch(`/content/messages/en/${name}.json`)).json(),
  ),
);
const text = createFormatter(Object.assign({}, ...files), 'en');

const real = { setTimeout, clearTimeout };
let root, services, played, now, timers;

beforeEach(() => {
  [root, played, now, timers] = [mount(''), [], 0, new Set()];
  services = {
    text,
    input: createRig({ listening: false }).input,
    sound: { play: (effect) => played.push(effect) },
    eagerHands: new EagerHands(),
    picture: new Watched({ reducedMotion: false }),
    hands: new Watched({ device: 'keyboard' }),
    warning: new Watched(null),
  };
  performance.now = () => now;
  Object.assign(window, {
    setTimeout(callback, ms) {
      const timer = { due: now + ms, callback };
      timers.add(timer);
      return timer;
    },
    clearTimeout: (timer) => timers.delete(timer),
  });
});
afterEach(() => {
  render(null, root);
  Object.assign(window, real);
  Reflect.deleteProperty(performance, 'now');
});

function wait(ms) {
  const end = now + ms;
  for (;;) {
    const [next] = [...timers].sort((a, b) => a.due - b.due);
    if (!next || next.due > end) break;
    timers.delete(next);
    now = next.due;
    void act(next.callback);
  }
  now = end;
}
const show = (part) =>
  void act(() => render(<ServicesContext.Provider value={services}>{part}</ServicesContext.Provider>, root));
const words = (selector) => [...root.querySelectorAll(selector)].map(({ textContent }) => textContent);
const press = (name) =>
  void act(() =>
    [...root.querySelectorAll('button')].find((key) => (key.ariaLabel ?? key.textContent) === name).click(),
  );

describe('the robot', () => {
  const sees = (word, right = false) => show(<RobotSays sight={{ words: [word], right }} blank={false} />);
  const line = () => words('[role=status]')[0];

  it('leaves a guess up to be read, and then gives only its latest', () => {
    sees('apple');
    sees('cat');
    wait(500);
    sees('moon');
    wait(500);
    expect(line()).to.contain('cat');
    wait(1000);
    expect(line()).to.contain('moon');
  });

  it('says at once that it is right', () => {
    sees('apple');
    sees('cat');
    sees('moon', true);
    expect(line()).to.contain('moon');
    expect(root.querySelector('[data-mood=happy]')).not.to.equal(null);
  });

  it('has a line for every turn of every thought, and varies them', () => {
    const lines = new Set();
    for (let turn = 0; turn < 24; turn++) {
      for (const [seen, right, blank] of [
        [['cat'], false, false],
        [[], false, false],
        [['cat'], true, false],
        [[], false, true],
        [['moon'], false, false],
      ]) {
        show(<RobotSays sight={{ words: seen, right }} blank={blank} />);
        wait(2000);
        lines.add(line());
      }
    }
    expect([...lines].filter((said) => said.includes('party.'))).to.eql([]);
    expect(lines.size).to.equal(8 + 3 + 4 + 3 + 8);
  });
});

describe('the clock', () => {
  it('counts on by itself, stands while paused, and ticks through the last five seconds', () => {
    show(<Clock ms={30_000} msLeft={9000} paused={false} />);
    wait(2100);
    expect(words('[role=timer]')).to.eql(['7']);
    show(<Clock ms={30_000} msLeft={6900} paused />);
    wait(60_000);
    show(<Clock ms={30_000} msLeft={6900} paused={false} />);
    expect([words('[role=timer]'), played]).to.eql([['7'], []]);
    wait(20_000);
    expect([words('[role=timer]'), played]).to.eql([['0'], Array(5).fill('party-tick')]);
  });
});

describe('the podium', () => {
  const stepsFor = (...ranks) => {
    show(<Podium players={ranks.map((rank, avatar) => ({ name: `P${avatar}`, avatar, points: 1, rank }))} />);
    expect(words('bdi')).to.have.length(ranks.length);
    return words('.party-step .party-rank').join('');
  };

  it('never parts players who tie', () => {
    expect(stepsFor(4, 2, 1, 3)).to.equal('123');
    expect(stepsFor(1, 1, 3)).to.equal('113');
    expect(stepsFor(1, 2, 3, 3)).to.equal('12');
    expect(stepsFor(1, 1, 1, 1)).to.equal('');
  });

  it('gives no rank to someone who played alone', () => expect(stepsFor(1)).to.equal(''));
});

describe('the gallery', () => {
  const by = (name) => ({ key: name, name, avatar: 0, drawing: [] });
  const rounds = [
    { word: 'cat', pictures: [by('Ada'), by('Ben')] },
    { word: 'sun', pictures: [] },
    { word: 'moon', pictures: [by('Cy')] },
  ];

  it('turns every ten seconds past empty rounds, and by hand, until it is paused', () => {
    show(<Gallery rounds={rounds} onBack={() => {}} />);
    wait(9999);
    expect(words('h1')).to.eql(['cat']);
    wait(1);
    expect(words('h1')).to.eql(['moon']);
    press('Next round');
    press('Pause');
    wait(15_000);
    expect(words('h1')).to.eql(['cat']);
  });

  it('holds still while a drawing is picked to hide', () => {
    const hidden = [];
    show(<Gallery rounds={rounds} onBack={() => {}} onHide={(key) => hidden.push(key)} />);
    press('Hide');
    wait(15_000);
    press('Hide the drawing by Ben');
    expect(hidden).to.eql(['Ben']);
  });
});
