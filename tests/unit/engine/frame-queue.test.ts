import { describe, expect, it } from 'vitest';
import { FrameQueue } from '../../../src/engine/frame-queue.ts';
import { SteppedClock } from './stepped-clock.ts';

function queueOf(jobsAFrame) {
  const clock = new SteppedClock();
  const queue = new FrameQueue(jobsAFrame, clock);
  const done = [];
  const jobs = [...'abcde'].map((name) => () => done.push(name));
  const frame = () => (clock.pass(17), done.splice(0).join(''));
  return { clock, queue, jobs, frame };
}

describe('a queue of drawing jobs', () => {
  it('runs each job once, a few to a frame, and then sleeps', () => {
    const { clock, queue, jobs, frame } = queueOf(2);
    for (const job of [...jobs, ...jobs]) queue.add(job);
    expect([frame(), frame(), frame(), clock.pending]).toEqual(['ab', 'cd', 'e', 0]);
  });

  it('starves no job when all are asked for in every frame', () => {
    const { queue, jobs, frame } = queueOf(2);
    const busyFrame = () => (jobs.forEach((job) => queue.add(job)), frame());
    expect([busyFrame(), busyFrame(), busyFrame()]).toEqual(['ab', 'cd', 'ea']);
  });

  it('leaves out a job that was removed', () => {
    const { queue, jobs, frame } = queueOf(5);
    for (const job of jobs) queue.add(job);
    queue.remove(jobs[1]);
    expect(frame()).toBe('acde');
  });
});
