import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Choice } from '../config/settings.js';

export interface ClusterFlags {
  flink?: string;
  spark?: string;
  kafkaStreams?: string;
}

function applicationId(text: string): string {
  if (/^\s*https?:\/\//i.test(text))
    throw new InvalidArgumentError('Give the application.id, and put the address in PROMETHEUS_URL.');
  if (!text.trim()) throw new InvalidArgumentError("Give the application's application.id.");
  return text;
}

export function withClusterFlags(command: Command): Command {
  const flink = new Option(
    '--flink <url>',
    "Flink's REST address, or a configured cluster's name (default: FLINK_URL)",
  );
  const spark = new Option('--spark <url>', "a Spark driver's Web UI, or a configured cluster's name");
  const streams = new Option(
    '--kafka-streams <application-id>',
    'a Kafka Streams application, seen through PROMETHEUS_URL',
  );
  return command
    .addOption(flink.conflicts(['spark', 'kafkaStreams']))
    .addOption(spark.conflicts('kafkaStreams'))
    .addOption(streams.argParser(applicationId));
}

export function choiceOf({ flink, spark, kafkaStreams }: ClusterFlags): Choice {
  return { flinkUrl: flink, sparkUrl: spark, kafkaStreams: kafkaStreams !== undefined };
}
