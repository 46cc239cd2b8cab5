export const ENGINES = ['flink', 'spark', 'kafka-streams'] as const;

export type Engine = (typeof ENGINES)[number];
