import { expect } from 'chai';
import { render } from 'preact';
import { applyInk } from '../../../src/game/party/rules/ink.ts';
import { GrowingSketch } from '../../../src/game/party/view/easel/sketch.tsx';
import { Watched } from '../../../src/game/ui/watched.ts';

/** Waits out a render, and then the frame that it may have asked for. */
const nextFrame = () => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve)));

describe('a sheet that someone else draws on', () => {
  it('shows its drawing through every kind of change', async () => {
    const root = document.createElement('div');
    const sheet = new Watched([]);
    render(<GrowingSketch sheet={sheet} label="" />, root);
    async function pathsAfter(...inks) {
      for (const ink of inks) sheet.set(applyInk(sheet.value, ink));
      await nextFrame();
      return [...root.querySelectorAll('path')].map((path) => path.getAttribute('d'));
    }
    const line = (width, ...points) => ({ kind: 'line', width, points });
    const more = (...points) => ({ kind: 'more', points });

    expect(await pathsAfter(line(11, 1, 2))).to.eql(['M1 2h.1']);
    expect(await pathsAfter(more(3, 4), more(5, 6))).to.eql(['M1 2 3 4 5 6']);
    // The thinnest pen has a hairline too.
    expect(await pathsAfter(more(7, 8), line(5, 9, 9))).to.eql(['M1 2 3 4 5 6 7 8', 'M9 9h.1', 'M9 9h.1']);
    expect(await pathsAfter(more(10, 10))).to.eql(['M1 2 3 4 5 6 7 8', 'M9 9 10 10', 'M9 9 10 10']);
    expect(await pathsAfter({ kind: 'clear' }, line(22, 4, 4), line(5, 9, 9))).to.eql([
      'M4 4h.1',
      'M9 9h.1',
      'M9 9h.1',
    ]);
    expect(await pathsAfter({ kind: 'clear' })).to.eql([]);
    render(null, root);
  });
});
