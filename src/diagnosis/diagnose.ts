import type { AnyEvidence } from '../evidence/engines.js';
import { rulesFor } from './engines.js';
import type { Report } from './report.js';

/** Pure: the same evidence always gives the same report. */
export function diagnose(evidence: AnyEvidence): Report {
  return rulesFor(evidence.engine).diagnose(evidence);
}
