import vocabulary from '../../content/models/vocabulary.json' with { type: 'json' };
import { type Drawing, PEN_WIDTHS, SHEET } from '../../src/formats/party/ink.ts';
import type { Judge } from '../../src/game/party/ai/judge.ts';
import { fitted, type Stroke } from '../../src/game/party/ai/outline.ts';
import { unseenOf } from './accuracy.ts';
import type { Sample } from './samples.ts';

const MOST_REPLAYS = 20;

/** Strokes as a player's sheet would hold them. */
export function onSheet(strokes: Stroke[]): Drawing {
  return fitted(strokes, 0.8 * SHEET, SHEET / 2).map((stroke) => ({
    width: PEN_WIDTHS[1],
    points: stroke.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]),
  }));
}

/** Whether the robot calls it right after any of its strokes. The last is the likeliest, so it is tried first. */
export function wins(judge: Judge, drawing: Drawing, prompt: string): boolean {
  return drawing.some((_, dropped) => judge.look(drawing.slice(0, drawing.length - dropped), prompt).right);
}

/** The share of rounds that drawings of prompts win, replayed stroke by stroke. */
export function shareReplayed(judge: Judge, found: Iterable<[string, Sample[]]>): number {
  const rounds: boolean[] = [];
  for (const [word, samples] of found) {
    if (!vocabulary.some(({ id, asked }) => id === word && asked)) continue;
    for (const { strokes } of unseenOf(samples).slice(0, MOST_REPLAYS))
      rounds.push(wins(judge, onSheet(strokes), word));
  }
  if (rounds.length === 0) throw new Error('None of these drawings is of a prompt.');
  return rounds.filter(Boolean).length / rounds.length;
}

/** The share of rounds that these would win, each shown in all of its stages for every prompt. */
export function shareWon(judge: Judge, attempts: Drawing[][]): number {
  const asked = vocabulary.filter((word) => word.asked);
  const won = attempts.flatMap((stages) => {
    // Only the word that it names first can be right.
    const groups = stages.flatMap((drawing) => {
      const [first] = judge.look(drawing, null).words;
      const word = vocabulary.find(({ id }) => id === first);
      return word && judge.look(drawing, word.id).right ? [word.group] : [];
    });
    return asked.filter(({ group }) => groups.includes(group));
  });
  return won.length / (attempts.length * asked.length);
}
