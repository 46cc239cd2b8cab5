import { LRUCache } from 'lru-cache';
import { named } from '../../diagnosis/wording.js';
import type { SparkEvidence } from '../../evidence/spark.js';
import type { Cluster, JobSummary } from '../../incidents/cluster.js';
import type { SharedLimits } from '../../incidents/limits.js';
import { createHttpClient, type HttpClient } from '../http-client.js';
import { type ClusterSettings, DEFAULT_STACK_SETTINGS, type JobSettingsLookup } from '../settings.js';
import { type Driver, listApplications } from './api.js';
import { type Connection, glance, look } from './look.js';
import { createDumps } from './thread-dump.js';

const MOST_SETTLED_ANSWERS = 200;

function isUnder(link: URL, base: string | undefined): boolean {
  if (base === undefined) return false;
  const { host, pathname } = new URL(base);
  return link.host === host && `${link.pathname}/`.startsWith(pathname.replace(/\/?$/, '/'));
}

/** One driver. Its application is the job, whether that is a streaming context or several queries. */
export function createSparkCluster(
  settings: ClusterSettings,
  jobSettings: JobSettingsLookup,
  { prometheus, limits }: { prometheus?: HttpClient; limits?: SharedLimits } = {},
): Cluster<SparkEvidence> {
  const { name } = settings;
  const http = createHttpClient(settings, `Cluster ${named(name)}`, limits && { limits, key: `requests:${name}` });
  const stacks = {
    enabled: settings.stacks?.enabled ?? DEFAULT_STACK_SETTINGS.enabled,
    maxDumps: settings.stacks?.maxDumps ?? DEFAULT_STACK_SETTINGS.maxDumps,
    maxThreads: settings.stacks?.maxThreads ?? DEFAULT_STACK_SETTINGS.maxThreads,
    slowDumpMs: settings.stacks?.slowDumpMs ?? DEFAULT_STACK_SETTINGS.slowDumpMs,
  };
  const settled = new LRUCache<string, object>({ maxSize: MOST_SETTLED_ANSWERS, sizeCalculation: () => 1 });
  const driver: Driver = { name, http, skewMs: 0, settled };
  const dumps = createDumps(http, stacks, limits && { limits, key: `dumps:${name}` });
  const connection: Connection = { settings, jobSettings, driver, dumps, prometheus };

  return {
    name,
    async listJobs(signal?: AbortSignal): Promise<JobSummary[]> {
      return (await listApplications(driver, signal)).map(({ path: _path, version: _version, ...job }) => job);
    },
    look: (jobId, options = {}) => look(connection, jobId, options),
    glance: (jobId, options = {}) => glance(connection, jobId, options),
    ownsLink: (link) => isUnder(link, settings.url) || isUnder(link, settings.uiUrl),
    close: () => http.close(),
  };
}
