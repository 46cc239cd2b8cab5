import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runTool } from '../processes.js';
import { REPO_DIR } from '../toolchain.js';
import { ALERTMANAGER_FILE, RULES_FILE } from './alertmanager.js';
import type { Checks } from './checks.js';
import { alertmanagerProgram, promtool } from './programs.js';

/** Checks the files in deploy/ with their makers' tools. */
export async function checkFiles(checks: Checks): Promise<void> {
  const amtool = alertmanagerProgram('amtool');
  const routes = [amtool, 'config', 'routes', 'test', `--config.file=${ALERTMANAGER_FILE}`];
  const commands = {
    'promtool accepts the rules': [await promtool(), 'check', 'rules', RULES_FILE],
    'each rule fires on its trouble alone': [
      await promtool(),
      'test',
      'rules',
      join(REPO_DIR, 'lab/alerting/rules.test.yml'),
      join(REPO_DIR, 'lab/kafka-streams/rules.test.yml'),
    ],
    'amtool accepts the Alertmanager file': [amtool, 'check-config', ALERTMANAGER_FILE],
    "Flink's alerts reach the bot and go on": [
      ...routes,
      '--verify.receivers=backpressure-bot,default',
      'alertname=FlinkStalled',
    ],
    'other alerts do not reach the bot': [...routes, '--verify.receivers=default', 'alertname=DiskFull'],
  };
  for (const [claim, command] of Object.entries(commands)) {
    const failure = await runTool(command).then(() => undefined, String);
    checks.that(claim, !failure, failure);
  }
}

interface Dashboard {
  panels: { title: string; targets: { expr: string }[] }[];
  templating: { list: { query: string }[] };
}

async function valuesOf(prometheusUrl: string, query: string): Promise<number[]> {
  const response = await fetch(`${prometheusUrl}/api/v1/query?${new URLSearchParams({ query })}`);
  const answer = (await response.json()) as { error?: string; data?: { result: { value: [number, string] }[] } };
  if (!answer.data) throw new Error(`Prometheus refused ${query}: ${answer.error}`);
  return answer.data.result.map(({ value }) => Number(value[1]));
}

/** A misspelt metric is no error to Prometheus, only an empty answer. So each query has to give data for a real job. */
export async function checkQueries(checks: Checks, prometheusUrl: string, jobLabel: string): Promise<void> {
  const text = await readFile(join(REPO_DIR, 'deploy', 'grafana-dashboard.json'), 'utf8');
  const dashboard = JSON.parse(text) as Dashboard;
  for (const { title, targets } of dashboard.panels) {
    for (const { expr } of targets) {
      const values = await valuesOf(
        prometheusUrl,
        expr.replaceAll('$job', jobLabel).replaceAll('$__rate_interval', '1m'),
      );
      const shown = values.map((value) => Number(value.toPrecision(3))).join(', ');
      checks.that(`panel "${title}" has data`, values.length > 0 && values.every(Number.isFinite), shown);
    }
  }
  const rules = await readFile(RULES_FILE, 'utf8');
  const variables = dashboard.templating.list.map(({ query }) => query).join(' ');
  const metrics = new Set(`${rules} ${variables}`.match(/\bflink_(?!cluster)[\w:]+/g));
  const absent = [];
  for (const metric of metrics) if ((await valuesOf(prometheusUrl, metric)).length === 0) absent.push(metric);
  checks.that(`all ${metrics.size} metrics that the rules use exist`, absent.length === 0, absent.join(', '));
}
