import type { HttpClient } from '../http-client.js';
import { anyOf, queryRange, type Range } from './query.js';

/** kafka-exporter's lag of these consumer groups together, oldest first. Empty when Prometheus has none. */
export async function readGroupLag(
  http: HttpClient,
  consumerGroups: string[],
  range: Range,
  signal?: AbortSignal,
): Promise<{ atMs: number; lagRecords: number }[]> {
  if (consumerGroups.length === 0) return [];
  const query = `sum(max by (consumergroup, topic, partition) (kafka_consumergroup_lag{consumergroup=~${anyOf(consumerGroups)}} >= 0))`;
  const [series] = await queryRange(http, query, range, signal);
  return (series?.points ?? []).map(({ atMs, value }) => ({ atMs, lagRecords: value }));
}
