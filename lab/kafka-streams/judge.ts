import type { Report } from '../../src/diagnosis/report.js';
import type { Expected } from './scenario.js';

/** Each way in which a report differs from what was injected. */
export function mistakesIn({ verdict, bottlenecks }: Report, { level, rules, cause, says }: Expected): string[] {
  const causes = bottlenecks.map((bottleneck) => bottleneck.cause);
  const words = [verdict.headline, verdict.reason, ...bottlenecks.map(({ summary }) => summary)].join(' ');
  const mistakes = [
    verdict.level !== level && `the verdict should be ${level}`,
    !rules.includes(verdict.rule) && `the rule should be ${rules.join(' or ')}`,
    causes.join() !== (cause ?? '') && `the cause should be ${cause ?? 'none'}, not ${causes.join(' and ') || 'none'}`,
    says !== undefined && !words.includes(says) && `it should say "${says}"`,
  ];
  return mistakes.filter((mistake) => mistake !== false);
}
