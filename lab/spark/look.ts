import { execFile } from 'node:child_process';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'yaml';
import type { Report } from '../../src/diagnosis/report.js';
import { compileCommand } from '../score/look.js';
import { PLANTED_SECRET, type SparkRun } from './lab.js';

const EXIT_CODES = { healthy: 0, normal: 0, abnormal: 2, inconclusive: 3 };
const TIMEOUT_MS = 90_000;

export interface SparkLook {
  report: Report;
  /** As the command saved it. */
  evidence: string;
}

/** A cold first look through the real command, in an empty folder and environment so that no local setting applies. */
export async function lookAtSpark(run: SparkRun, parentDir: string, prometheusUrl?: string): Promise<SparkLook> {
  const cwd = join(parentDir, `look-${run.topic}`);
  await mkdir(cwd);
  const env: NodeJS.ProcessEnv = { PATH: process.env.PATH };
  if (prometheusUrl) {
    Object.assign(env, { PROMETHEUS_URL: prometheusUrl, BACKPRESSURE_CONFIG: 'settings.yml' });
    await writeFile(join(cwd, 'settings.yml'), stringify({ jobs: [{ job: run.appName, consumerGroups: run.topic }] }));
  }
  const flags = ['--spark', run.url, '--json', '--save', 'evidence.json', '--sustained-after', '45s'];
  const args = [await compileCommand(), 'diagnose', run.appName, ...flags];
  const { code, stdout, stderr } = await new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, args, { cwd, env, timeout: TIMEOUT_MS }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
  if (!stdout.startsWith('{')) throw new Error(`diagnose ended with ${code}: ${stderr.trim().slice(-600)}`);
  const report: Report = JSON.parse(stdout);
  const { level } = report.verdict;
  if (code !== EXIT_CODES[level]) throw new Error(`diagnose ended with ${code} on a verdict of ${level}.`);
  const evidence = await readFile(join(cwd, 'evidence.json'), 'utf8');
  if (`${evidence}${stdout}${stderr}`.includes(PLANTED_SECRET)) throw new Error("The job's password was let out.");
  return { report, evidence };
}
