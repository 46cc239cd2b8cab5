import { z } from 'zod';
import { evidenceSchema } from './evidence.js';
import { kafkaStreamsEvidenceSchema } from './kafka-streams.js';
import { sparkEvidenceSchema } from './spark.js';

/** Each engine has evidence of its own shape. */
export const anyEvidenceSchema = z.discriminatedUnion('engine', [
  evidenceSchema,
  sparkEvidenceSchema,
  kafkaStreamsEvidenceSchema,
]);

export type AnyEvidence = z.infer<typeof anyEvidenceSchema>;
export type EvidenceOf<Name extends AnyEvidence['engine']> = Extract<AnyEvidence, { engine: Name }>;
