// A person's command takes some thirty round trips to Redis and Slack, and each waits for a turn of the event loop.
// So bulk work starts one small piece a turn, and turns stay short however much of it there is.

const waiting: (() => void)[] = [];

function admitOne(): void {
  waiting.shift()?.();
  if (waiting.length > 0) setImmediate(admitOne);
}

/** Resolves for one caller in each turn of the event loop, in the order of asking. */
export function giveWay(): Promise<void> {
  return new Promise((resolve) => {
    if (waiting.push(resolve) === 1) setImmediate(admitOne);
  });
}

/** Like `Promise.all` over a map, but each item starts in a turn of its own. Callers take turns with each other. */
export async function inTurns<Item>(items: Iterable<Item>, work: (item: Item) => unknown): Promise<void> {
  const started: Promise<unknown>[] = [];
  for (const item of items) {
    await giveWay();
    const result = (async (): Promise<unknown> => work(item))();
    // It fails below, once all have started.
    result.catch(() => undefined);
    started.push(result);
  }
  await Promise.all(started);
}
