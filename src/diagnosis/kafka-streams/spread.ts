import type { Partition } from '../../evidence/kafka-streams.js';
import { maxBy, median, ratio } from '../../evidence/statistics.js';
import type { Analysis } from './analysis.js';
import type { Backlog } from './backlog.js';
import type { Worker } from './threads.js';

/** A thread under this share of busy time has room. */
const ROOM = 0.65;
const HOT = 2.5;
/** The rates of busy threads' partitions come from rare fetches, and are rough. */
const HOT_AMONG_BUSY = 4;
const SLOWER = 2;

export type Spread =
  | { kind: 'hot-partition'; partition: Partition; perSec: number; usualPerSec: number; atLeast: boolean }
  | { kind: 'more-partitions'; usual: number }
  | { kind: 'slower'; msPerRecord: number; usualMs: number; wholeInstance: boolean };

export function msPerRecord({ busy, perSec }: Worker): number | undefined {
  return ratio(busy === undefined ? undefined : busy * 1000, perSec);
}

function inflows({ shares, arrivalPerSec, consumedPerSec = 0 }: Backlog): { partition: Partition; perSec: number }[] {
  return shares.flatMap(({ partition, share, measured }) =>
    measured ? [{ partition, perSec: share * (arrivalPerSec ?? consumedPerSec) }] : [],
  );
}

function hotPartition(backlog: Backlog, all: Backlog[], factor: number): Spread | undefined {
  const top = maxBy(inflows(backlog), ({ perSec }) => perSec);
  // Unless it is too much for a thread of its own, more threads still help.
  if (!top || top.perSec < 0.9 * (backlog.consumedPerSec ?? 0) || top.perSec === 0) return undefined;
  const siblings = all
    .flatMap(inflows)
    .filter(({ partition }) => partition !== top.partition && partition.topic === top.partition.topic);
  const usualPerSec = median(siblings.map(({ perSec }) => perSec));
  if (usualPerSec === undefined || top.perSec < factor * usualPerSec) return undefined;
  return { kind: 'hot-partition', ...top, usualPerSec, atLeast: backlog.arrivalPerSec === undefined };
}

/** Why this thread is at its limit when others are not, if that is so. */
export function spreadOf({ backlogs, working }: Analysis, backlog: Backlog): Spread | undefined {
  const { worker } = backlog;
  if (!worker.saturated || worker.stuckMs !== undefined) return undefined;
  const others = working.filter((other) => other !== worker);
  const roomy = others.filter(({ busy = 1 }) => busy < ROOM);
  const mostHaveRoom = roomy.length > 0 && roomy.length >= others.length / 2;
  const hot = hotPartition(backlog, backlogs, mostHaveRoom ? HOT : HOT_AMONG_BUSY);
  if (hot || !mostHaveRoom) return hot;
  // A thread that reads other topics does other work, and is no yardstick.
  const topicsOf = ({ partitions }: Worker): string => [...new Set(partitions.map(({ topic }) => topic))].sort().join();
  const peers = roomy.filter((other) => topicsOf(other) === topicsOf(worker));
  const [own, usualMs] = [msPerRecord(worker), median(peers.map(msPerRecord))];
  if (own !== undefined && usualMs !== undefined && own >= SLOWER * usualMs) {
    const neighbours = others.filter(({ instance }) => instance === worker.instance);
    const wholeInstance = neighbours.length < others.length && neighbours.every(({ saturated }) => saturated);
    return { kind: 'slower', msPerRecord: own, usualMs, wholeInstance };
  }
  const usual = median(peers.map(({ assigned }) => assigned));
  return usual !== undefined && worker.assigned >= 1.5 * usual ? { kind: 'more-partitions', usual } : undefined;
}
