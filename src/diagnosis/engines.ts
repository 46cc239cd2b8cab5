import type { AnyEvidence, EvidenceOf } from '../evidence/engines.js';
import { planFlinkCapacity } from './flink-capacity.js';
import { diagnoseFlink } from './flink-report.js';
import { planKafkaStreamsCapacity } from './kafka-streams/capacity.js';
import { diagnoseKafkaStreams } from './kafka-streams/report.js';
import type { CapacityReport, Report } from './report.js';
import { planSparkCapacity } from './spark/capacity.js';
import { diagnoseSpark } from './spark/report.js';

type Name = AnyEvidence['engine'];

interface Rules<Engine extends Name> {
  diagnose(evidence: EvidenceOf<Engine>): Report;
  planCapacity(evidence: EvidenceOf<Engine>, factor: number): CapacityReport;
}

const RULES: { [Engine in Name]: Rules<Engine> } = {
  flink: { diagnose: diagnoseFlink, planCapacity: planFlinkCapacity },
  spark: { diagnose: diagnoseSpark, planCapacity: planSparkCapacity },
  'kafka-streams': { diagnose: diagnoseKafkaStreams, planCapacity: planKafkaStreamsCapacity },
};

export function rulesFor<Engine extends Name>(engine: Engine): Rules<Engine> {
  return RULES[engine];
}
