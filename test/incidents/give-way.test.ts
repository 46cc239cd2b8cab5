import { expect, test } from 'vitest';
import { inTurns } from '../../src/incidents/give-way.js';

test('bulk work starts one piece a turn, and a short batch does not wait behind a long one', async () => {
  const order = [];
  const work = (piece) => {
    order.push(piece);
    if (piece === 'a1') setImmediate(() => order.push('command'));
  };
  await Promise.all([inTurns(['a1', 'a2', 'a3'], work), inTurns(['b1'], work)]);
  expect(order.filter((piece) => piece !== 'command')).toEqual(['a1', 'b1', 'a2', 'a3']);
  expect(order.indexOf('command')).toBeLessThan(order.indexOf('a2'));
});

test('a piece that hangs or fails keeps no other from starting', async () => {
  const started = [];
  const all = inTurns(['hangs', 'fails', 'works'], (piece) => {
    started.push(piece);
    if (piece === 'fails') throw new Error('No Redis');
    return piece === 'hangs' ? new Promise(() => {}) : undefined;
  });
  await expect(all).rejects.toThrow('No Redis');
  expect(started).toHaveLength(3);
});
