import type { ClusterSettings } from '../../collectors/settings.js';
import { named, plural } from '../../diagnosis/wording.js';
import type { Engine } from '../../evidence/engine.js';
import type { EvidenceOf } from '../../evidence/engines.js';
import { type Check, ok } from './check.js';
import { checkFlinkCluster, checkFlinkJob } from './flink.js';
import { checkKafkaStreamsCluster, checkKafkaStreamsJob } from './kafka-streams.js';
import { checkSparkJob } from './spark.js';

interface Checks<Name extends Engine> {
  /** For a cluster that has listed its `jobs`. */
  cluster(settings: ClusterSettings, jobs: number): Check | Promise<Check>;
  job(label: string, evidence: EvidenceOf<Name>, settings: ClusterSettings): Check[];
}

const CHECKS: { [Name in Engine]: Checks<Name> } = {
  flink: { cluster: checkFlinkCluster, job: checkFlinkJob },
  spark: {
    cluster: ({ name }, jobs) => ok(`${named(name, 200)} is a Spark driver, with ${plural(jobs, 'application')}.`),
    job: checkSparkJob,
  },
  'kafka-streams': { cluster: checkKafkaStreamsCluster, job: checkKafkaStreamsJob },
};

export function checksFor<Name extends Engine>(engine: Name): Checks<Name> {
  return CHECKS[engine];
}
