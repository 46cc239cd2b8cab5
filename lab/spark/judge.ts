import type { Report } from '../../src/diagnosis/report.js';
import type { SparkScenario } from './scenario.js';

/** Each way in which a report departs from what was injected. */
export function mistakesIn(report: Report, expected: SparkScenario['expected']): string[] {
  const [worst] = report.bottlenecks;
  const pairs: [what: string, said: string | undefined, wanted: string | undefined][] = [
    ['level', report.verdict.level, expected.level],
    ['rule', report.verdict.rule, expected.rule],
    ['cause', worst?.cause, expected.cause],
    ['skew', worst?.skew, expected.skew],
    ['trigger', report.trigger, expected.trigger ?? report.trigger],
  ];
  return pairs
    .filter(([, said, wanted]) => said !== wanted)
    .map(([what, said, wanted]) => `${what} ${said ?? 'none'}, not ${wanted ?? 'none'}`);
}
