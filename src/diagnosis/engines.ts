import type { Engine } from '../evidence/engine.js';
import type { EvidenceOf } from '../evidence/engines.js';
import { planFlinkCapacity } from './flink-capacity.js';
import { diagnoseFlink } from './flink-report.js';
import { planKafkaStreamsCapacity } from './kafka-streams/capacity.js';
import { diagnoseKafkaStreams } from './kafka-streams/report.js';
import type { CapacityReport, Report } from './report.js';
import { planSparkCapacity } from './spark/capacity.js';
import { diagnoseSpark } from './spark/report.js';

interface Rules<Name extends Engine> {
  diagnose(evidence: EvidenceOf<Name>): Report;
  planCapacity(evidence: EvidenceOf<Name>, factor: number): CapacityReport;
  /** For an engine that restarts a job by itself when a task fails. */
  lastFailedAtMs?(evidence: EvidenceOf<Name>): number | undefined;
}

const RULES: { [Name in Engine]: Rules<Name> } = {
  flink: {
    diagnose: diagnoseFlink,
    planCapacity: planFlinkCapacity,
    lastFailedAtMs: ({ failures }) => failures?.[0]?.atMs,
  },
  spark: { diagnose: diagnoseSpark, planCapacity: planSparkCapacity },
  'kafka-streams': { diagnose: diagnoseKafkaStreams, planCapacity: planKafkaStreamsCapacity },
};

export function rulesFor<Name extends Engine>(engine: Name): Rules<Name> {
  return RULES[engine];
}
