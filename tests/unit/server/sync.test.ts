import { expect, test } from 'vitest';
import { CLASSES } from '../../../src/formats/api/classes.ts';
import { SYNC } from '../../../src/formats/api/sync.ts';
import { answers, onEachDatabase } from './harness.ts';

onEachDatabase('sync', (open) => {
  test('stores answers', async () => {
    const server = await open();
    const { pupils, asTeacher } = await server.classroom();
    const { token } = pupils[0];
    expect(await server.ok(SYNC.sendAnswers, { token, body: { answers: answers(1, 120) } })).toEqual({
      added: 120,
    });
    expect((await server.ok(SYNC.state, { token })).membership.total).toBe(80);
    expect((await server.ok(CLASSES.report, asTeacher)).pupils[0].report.totals.tries).toBe(120);
    expect(
      Object.keys((await server.ok({ method: 'GET', path: '/api/openapi.json' })).paths).length,
    ).toBeGreaterThan(20);
  });
});
