import { mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runTool } from '../processes.js';
import { cached, fetchJars, REPO_DIR } from '../toolchain.js';

const RELEASES = { '4.1': '4.1.4', '3.5': '3.5.1' } as const;
export const SCALA_VERSION = '2.13';
const SOURCE_DIR = join(REPO_DIR, 'lab', 'spark', 'java', 'com', 'example', 'shop');
const CLIENT = join(REPO_DIR, 'lab', 'java', 'src', 'com', 'example', 'shop', 'UserClient.java');

export type SparkVersion = keyof typeof RELEASES;
export const SPARK_VERSIONS = Object.keys(RELEASES) as SparkVersion[];

export interface SparkBuild {
  jarDir: string;
  jobJar: string;
}

export async function buildSpark(version: SparkVersion): Promise<SparkBuild> {
  const release = RELEASES[version];
  const jarDir = await fetchJars(`spark-${release}`, '../spark/java', [
    `spark.version=${release}`,
    `scala.version=${SCALA_VERSION}`,
  ]);
  const sources = [CLIENT, ...(await readdir(SOURCE_DIR)).sort().map((file) => join(SOURCE_DIR, file))];
  const contents = await Promise.all(sources.map((file) => readFile(file, 'utf8')));
  const built = await cached(`spark-jobs-${release}`, contents, async (dir) => {
    const classes = join(dir, 'classes');
    await runTool([
      'javac',
      '-J-XX:TieredStopAtLevel=1',
      '-proc:none',
      '-cp',
      `${jarDir}/*`,
      '-d',
      classes,
      ...sources,
    ]);
    await runTool(['jar', 'cf', join(dir, 'shop.jar'), '-C', classes, '.']);
  });
  return { jarDir, jobJar: join(built, 'shop.jar') };
}

/** Lays out what Spark's worker looks for when it launches an executor. */
export async function makeSparkHome(dir: string, { jarDir }: SparkBuild): Promise<void> {
  await mkdir(dir);
  await symlink(jarDir, join(dir, 'jars'));
  await writeFile(join(dir, 'RELEASE'), '');
}
