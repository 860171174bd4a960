import vocabulary from '../../content/models/vocabulary.json' with { type: 'json' };
import { type Drawing, SHEET } from '../../src/formats/party/ink.ts';
import type { Judge } from '../../src/game/party/ai/judge.ts';
import { drawingOf, fitted, type Stroke } from '../../src/game/party/ai/outline.ts';
import { unseenOf } from './accuracy.ts';
import type { Sample } from './samples.ts';

const MOST_REPLAYS = 20;

/** Strokes as a player's sheet would hold them. */
export function onSheet(strokes: Stroke[]): Drawing {
  return drawingOf(fitted(strokes, 0.8 * SHEET, SHEET / 2));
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
    const groups = stages.map((drawing) => judge.groupSeenIn(drawing));
    return asked.filter(({ group }) => groups.includes(group));
  });
  return won.length / (attempts.length * asked.length);
}
