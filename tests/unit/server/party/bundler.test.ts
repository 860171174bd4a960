import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Bundler } from '../../../../src/server/party/bundler.ts';
import { Line } from '../../../../src/server/party/line.ts';

const ink = (sheet) => ({ kind: 'ink', sheet, inks: [] });

function hostLine({ bundles }) {
  const sent = [];
  const line = new Line(new EventEmitter(), '', () => 0);
  line.socket = { emit: (...event) => sent.push(event) };
  if (bundles) line.bundler = new Bundler((bundle) => sent.push(['bundle', bundle]));
  return { line, sent };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('the first ink goes at once, and what follows it closely goes together, in order', () => {
  const { line, sent } = hostLine({ bundles: true });
  ['a', 'b', 'c'].forEach((seat, i) => line.passOn(seat, ink(i)));
  expect(sent.splice(0)).toEqual([['bundle', [['a', ink(0)]]]]);
  vi.advanceTimersByTime(20);
  expect(sent.splice(0)).toEqual([
    [
      'bundle',
      [
        ['b', ink(1)],
        ['c', ink(2)],
      ],
    ],
  ]);
  vi.advanceTimersByTime(20);
  expect(vi.getTimerCount()).toBe(0);
  line.passOn('a', ink(3));
  expect(sent).toEqual([['bundle', [['a', ink(3)]]]]);
});

test('neither a claim nor a dropped phone overtakes ink', () => {
  const { line, sent } = hostLine({ bundles: true });
  line.passOn('a', ink(0));
  line.passOn('a', ink(1));
  line.passOn('a', { kind: 'claim', sheet: 1 });
  line.passOn('a', ink(2));
  line.reportDropped('a');
  expect(sent.map(([name]) => name)).toEqual(['bundle', 'bundle', 'said', 'bundle', 'dropped']);
});

test('a main screen that has not asked for bundles gets each batch by itself', () => {
  const { line, sent } = hostLine({ bundles: false });
  line.passOn('a', ink(0));
  line.passOn('b', ink(1));
  expect(sent).toEqual([
    ['said', 'a', ink(0)],
    ['said', 'b', ink(1)],
  ]);
});
