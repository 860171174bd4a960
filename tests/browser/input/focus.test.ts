import { expect } from 'chai';
import { focusFirst, moveFocus } from '../../../src/input/focus.ts';
import { mount } from './rig.ts';

const buttons = (labels) => [...labels].map((label) => `<button>${label}</button>`).join('');
const grid = (columns, labels) =>
  mount(
    `<div style="display:grid;gap:4px;grid-template-columns:repeat(${columns},40px)">${buttons(labels)}</div>`,
  );

function walk(root, directions) {
  focusFirst(root);
  return directions
    .split(' ')
    .map((direction) => (moveFocus(root, direction), document.activeElement.textContent))
    .join('');
}

describe('focus', () => {
  it('wraps in line on both number pads', () => {
    expect(walk(grid(6, '12345D67890E'), 'left down right up up right down')).to.equal('DE61672');
    expect(walk(grid(3, '123456789D0E'), 'up left down right down right up up')).to.equal('DE314520');
  });

  it('wraps a vertical menu, in which left and right stay put', () => {
    expect(walk(grid(1, 'ABC'), 'up down down left right down down')).to.equal('CABBBCA');
  });

  it('reaches the short last row of a ragged grid from any column', () => {
    expect(walk(grid(3, 'ABCDEFG'), 'left down down down')).to.equal('CFGA');
  });

  it('skips what is hidden, disabled or out of the tab order', () => {
    const root = mount(`<div style="display:grid"><button>A</button>
      <button disabled>1</button><button hidden>2</button><button style="visibility:hidden">3</button>
      <button tabindex="-1">4</button><div aria-hidden="true"><button>5</button></div>
      <fieldset disabled><button>6</button></fieldset>
      <details><summary>B</summary><p><button>7</button></p></details>
      <a href="#c">C</a><div tabindex="0">D</div></div>`);
    expect(walk(root, 'down down down down')).to.equal('BCDA');
  });

  it('starts at the default, also when the focus was elsewhere', () => {
    const root = mount(
      '<button>A</button><button disabled data-default>B</button><button data-default>C</button>',
    );
    expect(focusFirst(root).textContent).to.equal('C');
    focusFirst(grid(1, 'Z'));
    expect(moveFocus(root, 'down').textContent).to.equal('C');
    expect(moveFocus(mount('<p>Nothing</p>'), 'down')).to.equal(undefined);
  });

  it('scrolls the control into view', () => {
    const root = grid(1, 'ABCDEFGHIJKL');
    root.style.cssText = 'height:60px;overflow:auto';
    expect(walk(root, 'up')).to.equal('L');
    expect(document.activeElement.getBoundingClientRect().bottom).to.be.closeTo(
      root.getBoundingClientRect().bottom,
      1,
    );
  });
});
