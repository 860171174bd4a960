import { sendMouse, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { render } from 'preact';
import { act } from 'preact/test-utils';
import { MOST_POINTS } from '../../../src/formats/party/ink.ts';
import { applyInk } from '../../../src/game/party/rules/ink.ts';
import { Easel } from '../../../src/game/party/view/easel/easel.tsx';
import { useEasel } from '../../../src/game/party/view/easel/use-easel.ts';
import { useSight } from '../../../src/game/party/view/easel/use-sight.ts';
import { EagerHands } from '../../../src/game/ui/eager-hands.ts';
import { Screen } from '../../../src/game/ui/screen.tsx';
import { ServicesContext } from '../../../src/game/ui/services.ts';
import '../../../src/game/ui/styles/widgets.css';
import { useWatched, Watched } from '../../../src/game/ui/watched.ts';
import { createRig, mount, sendKey, sendPointer, typeKey } from '../input/rig.ts';

const PAGE = `<style>
  * { box-sizing: border-box; margin: 0 } html { --z: 1px } .hint-bar { display: none }
  .screen-body { position: fixed; top: 0; left: 0; width: 100%; height: 100%; display: flex }
</style><div></div>`;

const frame = () => new Promise(requestAnimationFrame);
const find = (selector) => document.querySelector(selector);

let root;
afterEach(() => render(null, root));

async function open({ width = 640, height = 480, start = [] } = {}) {
  await setViewport({ width, height });
  root = mount(PAGE).lastElementChild;
  const { input } = createRig({ listening: false });
  const [drawing, locked] = [new Watched(start), new Watched(false)];
  const services = {
    ...{ input, text: { text: ({ key }) => key, has: () => false }, sound: { play() {} } },
    ...{ hands: new Watched({ device: 'keyboard' }), picture: new Watched({ zoom: 1 }) },
    ...{ warning: new Watched(null), eagerHands: new EagerHands() },
  };
  function Studio() {
    const onInk = (ink) => drawing.set(applyInk(drawing.value, ink));
    const easel = useEasel({ drawing: useWatched(drawing), onInk, locked: useWatched(locked) });
    return (
      <Screen name="studio" hints={easel.hints} onPress={easel.onPress}>
        <Easel easel={easel} resting="Resting" />
      </Screen>
    );
  }
  await act(() =>
    render(
      <ServicesContext.Provider value={services}>
        <Studio />
      </ServicesContext.Provider>,
      root,
    ),
  );
  await frame();
  const sheet = find('.easel-sheet');
  const box = sheet.getBoundingClientRect();
  const onScreen = (x, y) => [box.left + (x * box.width) / 600, box.top + (y * box.height) / 600];
  function touch(type, pointerId, x, y) {
    const [clientX, clientY] = onScreen(x, y);
    sendPointer(sheet, `pointer${type}`, { pointerId, clientX, clientY });
  }
  return { sheet, box, locked, onScreen, touch, lines: () => drawing.value.map(({ points }) => points) };
}

describe('the easel', () => {
  for (const [width, height, side] of [
    [640, 480, 474],
    [360, 700, 354],
    [400, 400, 344],
  ]) {
    it(`has the largest square that fits ${width} by ${height}`, async () => {
      const { box } = await open({ width, height });
      const tools = find('.easel-tools').getBoundingClientRect();
      expect([box.width, box.height]).to.deep.equal([side, side]);
      expect(tools.right <= width && tools.bottom <= height).to.equal(true);
    });
  }

  it('makes a dot of a tap, and no mark of a resting palm or a second finger', async () => {
    const { touch, lines } = await open();
    touch('down', 1, 50, 50);
    touch('up', 1, 50, 50);
    touch('down', 2, 500, 500);
    touch('down', 3, 100, 100);
    touch('move', 3, 200, 100);
    touch('down', 4, 300, 300);
    for (const other of [2, 4]) touch('move', other, 400, 400);
    for (const finger of [3, 2, 4]) touch('up', finger, 200, 100);
    expect(lines()).to.deep.equal([
      [50, 50],
      [100, 100, 200, 100],
    ]);
  });

  it('follows the mouse off the sheet, erases and clears', async () => {
    const { onScreen, touch, lines } = await open();
    await sendMouse({ type: 'move', position: onScreen(300, 300).map(Math.round) });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [1, 240] });
    await sendMouse({ type: 'up' });
    expect(lines()[0].slice(-2)).to.deep.equal([0, 300]);
    await act(() => find('[data-tool=eraser]').click());
    touch('down', 5, 150, 300);
    touch('up', 5, 150, 300);
    expect(lines()).to.have.length(2);
    await act(() => find('[data-tool=clear]').click());
    expect(lines()).to.deep.equal([]);
  });

  it('takes no ink once it is locked, even from a finger that is down', async () => {
    const { touch, lines, locked, sheet } = await open();
    touch('down', 1, 100, 100);
    touch('move', 1, 200, 100);
    await act(() => locked.set(true));
    touch('move', 1, 300, 300);
    typeKey('Enter');
    expect(lines()).to.deep.equal([[100, 100, 200, 100]]);
    expect(sheet.textContent).to.contain('Resting');
  });

  it('is worked by keys alone, which can always reach the tools and come back', async () => {
    const { lines, sheet } = await open();
    typeKey('Enter');
    for (const key of ['ArrowRight', 'ArrowUp']) sendKey('keydown', key);
    while (lines()[0].length < 4) await frame();
    for (const key of ['ArrowRight', 'ArrowUp']) sendKey('keyup', key);
    const [x, y] = lines()[0].slice(2);
    expect(x).to.be.above(300);
    expect(x + y).to.be.closeTo(600, 1);
    await act(() => void typeKey('KeyO', 'o'));
    typeKey('ArrowDown');
    expect(document.activeElement.dataset.tool).to.equal('thick');
    await act(() => void typeKey('Enter'));
    expect(document.activeElement === sheet).to.equal(true);
    expect(find('[aria-pressed=true]').dataset.tool).to.equal('thick');
  });

  it('says when the sheet is full', async () => {
    await open({ start: [{ width: 5, points: Array(2 * MOST_POINTS).fill(9) }] });
    expect(find('.easel-note').textContent).to.equal('party.easel.full');
  });
});

describe('the robot’s sight', () => {
  it('takes one look at a time, and drops one of a sheet that has since been wiped', async () => {
    root = mount('');
    const looks = [];
    const minds = { look: () => new Promise((resolve) => looks.push(resolve)) };
    const Seeing = ({ drawing }) => useSight(minds, drawing, 'sun').words.join();
    const show = (dots) =>
      act(() => render(<Seeing drawing={Array(dots).fill({ width: 5, points: [1, 1] })} />, root));
    for (const dots of [1, 2, 3]) await show(dots);
    expect(looks).to.have.length(1);
    for (const dots of [0, 1]) await show(dots);
    await act(async () => looks[0]({ words: ['sun'], right: true }));
    expect(root.textContent).to.equal('');
    await act(async () => looks[1]({ words: ['moon'], right: false }));
    expect(root.textContent).to.equal('moon');
  });
});
