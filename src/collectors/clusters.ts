import type { Engine } from '../evidence/engine.js';
import type { Cluster } from '../incidents/cluster.js';
import type { SharedLimits } from '../incidents/limits.js';
import { createFlinkCluster } from './flink/cluster.js';
import { createHttpClient, type HttpClient } from './http-client.js';
import { createKafkaStreamsCluster } from './kafka-streams/cluster.js';
import { createPrometheusHistory } from './prometheus/history.js';
import type { ClusterSettings, JobSettingsLookup } from './settings.js';
import { createSparkCluster } from './spark/cluster.js';

// History is a bonus: a slow Prometheus must not hold up the verdict.
const PROMETHEUS_TIMEOUT_MS = 3000;

type Open = (
  settings: ClusterSettings,
  jobSettings: JobSettingsLookup,
  extras: { limits?: SharedLimits; prometheus?: HttpClient },
) => Cluster;

const OPEN: Record<Engine, Open> = {
  flink: (settings, jobSettings, { limits, prometheus }) =>
    createFlinkCluster(settings, jobSettings, {
      limits,
      prometheus: prometheus && createPrometheusHistory(prometheus),
    }),
  spark: createSparkCluster,
  'kafka-streams': createKafkaStreamsCluster,
};

export function createClusters(
  clusters: ClusterSettings[],
  jobSettings: JobSettingsLookup,
  limits?: SharedLimits,
): Cluster[] {
  return clusters.map((settings) => {
    const open = OPEN[settings.engine ?? 'flink'];
    if (!settings.prometheus) return open(settings, jobSettings, { limits });
    const timeoutMs = settings.prometheus.timeoutMs ?? PROMETHEUS_TIMEOUT_MS;
    const prometheus = createHttpClient({ ...settings.prometheus, timeoutMs }, 'Prometheus');
    const cluster = open(settings, jobSettings, { limits, prometheus });
    return {
      ...cluster,
      async close(): Promise<void> {
        await Promise.all([cluster.close(), prometheus.close()]);
      },
    };
  });
}
