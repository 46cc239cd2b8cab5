import type { Engine } from '../evidence/engine.js';

/** What the shared views call things. */
export interface EngineWords {
  name: string;
  /** What `Report.job.subtasks` counts. */
  units: string;
  /** The title over `Report.pipeline`, and how to read its lines. */
  pipeline: string;
  legend: string;
  /** The title over a capacity report's rows. */
  parts: string;
  /** It has a gauge of time spent backpressured. */
  backpressure: boolean;
}

export const ENGINE_WORDS: Record<Engine, EngineWords> = {
  flink: {
    name: 'Flink',
    units: 'subtasks',
    pipeline: 'Pipeline',
    legend: 'source to sink (×parallelism, records a second)',
    parts: 'Vertices',
    backpressure: true,
  },
  spark: {
    name: 'Spark',
    units: 'cores',
    pipeline: 'Stages',
    legend: 'in the order that a batch runs them (×tasks, share of the batch, records a second)',
    parts: 'Stages',
    backpressure: false,
  },
  'kafka-streams': {
    name: 'Kafka Streams',
    units: 'threads',
    pipeline: 'Stream threads',
    legend: 'busiest first (×partitions, records a second)',
    parts: 'Stream threads',
    backpressure: false,
  },
};
