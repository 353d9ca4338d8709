import { expose } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { connect, WorkerCrash } from '../../../src/worker/connect.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('where there are no locks, a worker is taken for dead when its heartbeat stops, and the next call starts another', async () => {
  const workers = [];
  const start = () => {
    workers.push(Object.assign(new EventTarget(), { postMessage() {}, terminate: vi.fn() }));
    return workers.at(-1);
  };
  const onCrash = vi.fn();
  const connection = connect(start, onCrash);
  const outcome = connection.call((api) => api.work()).catch((error) => error);
  for (let beat = 0; beat < 100; beat++) {
    await vi.advanceTimersByTimeAsync(2000);
    workers[0].dispatchEvent(new MessageEvent('message', { data: { lockOfWorker: null } }));
  }
  expect(onCrash).not.toHaveBeenCalled();

  await vi.advanceTimersByTimeAsync(62_000);
  expect(await outcome).toBeInstanceOf(WorkerCrash);
  expect(workers[0].terminate).toHaveBeenCalledOnce();
  void connection.call((api) => api.work());
  connection.release();
  await vi.advanceTimersByTimeAsync(100_000);
  expect([workers.length, onCrash.mock.calls.length]).toEqual([2, 1]);
});

test('a retired worker answers what it was asked and then ends, while new calls go to another', async () => {
  const workers = [];
  let finish;
  const start = () => {
    const { port1, port2 } = new MessageChannel();
    const number = workers.push(Object.assign(port1, { terminate: vi.fn(() => port1.close()) }));
    expose(
      { quick: () => number, slow: () => new Promise((resolve) => (finish = () => resolve(number))) },
      port2,
    );
    return port1;
  };
  const ended = () => workers.map(({ terminate }) => terminate.mock.calls.length);
  const connection = connect(start, () => {});
  const slow = connection.call((api) => api.slow());
  expect(await connection.call((api) => api.quick())).toBe(1);
  connection.retire();
  expect(await connection.call((api) => api.quick())).toBe(2);
  expect(ended()).toEqual([0, 0]);
  finish();
  expect(await slow).toBe(1);
  await vi.advanceTimersByTimeAsync(0);
  expect(ended()).toEqual([1, 0]);
  connection.retire();
  expect(ended()).toEqual([1, 1]);
});
