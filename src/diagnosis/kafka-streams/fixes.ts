import { max, ratio } from '../../evidence/statistics.js';
import type { Fix, Prose, Verdict } from '../report.js';
import { TARGET_UTILISATION } from '../sizing.js';
import { formatDuration, formatFactor, formatRate, named, plural } from '../wording.js';
import type { Analysis } from './analysis.js';
import type { Culprit } from './causes.js';
import { isRepartition } from './partitions.js';
import { lastOf, pairsOf, pointsOf } from './scrapes.js';
import { type Scaling, scalingOf } from './sizing.js';
import { msPerRecord } from './spread.js';
import { nowOf } from './threads.js';
import { cutOff } from './unsteady.js';

const DEFAULT_POLL_RECORDS = 1000;
const MINUTE_MS = 60_000;

function fix(id: string, title: Prose, detail: Prose, more: Partial<Fix> = {}): Fix {
  return { id, title, text: `${title.charAt(0).toUpperCase()}${title.slice(1)}. ${detail}`, ...more };
}

function settings(...lines: string[]): Fix['snippet'] {
  return { language: 'properties', code: lines.join('\n') };
}

function moreThreads({ workers, working, layout }: Analysis, { work, jvm }: Culprit, scaling: Scaling): Fix[] {
  const { threads, wanted, gain, drainMs, factor } = scaling;
  const instances = new Set(workers.map(({ instance }) => instance)).size;
  const fixes: Fix[] = [];
  if (threads > working.length) {
    const each = Math.ceil(threads / instances);
    const outlook =
      drainMs === undefined
        ? 'which is still less than arrives'
        : `and drains the lag in about ${formatDuration(drainMs)}`;
    const result = `That uses ${threads} of the ${layout.partitions} threads that its partitions allow, gives about ${formatFactor(gain)} today's throughput, ${outlook}.`;
    const sizing = { parallelism: threads, factor, drainMs };
    const hasCores = work === 'external-call' || (jvm?.cores ?? 0) >= each;
    const caveat =
      work === 'external-call'
        ? ' First check that the system it calls has room for that.'
        : ' Each thread needs a core of its own.';
    fixes.push(
      hasCores
        ? fix(
            'more-threads',
            `raise \`num.stream.threads\` to ${each}${instances > 1 ? ` on each of its ${instances} instances` : ''}`,
            result + caveat,
            { snippet: settings(`num.stream.threads=${each}`), sizing },
          )
        : fix(
            'more-instances',
            `run ${Math.ceil(threads / Math.ceil(workers.length / instances))} instances in place of ${instances}`,
            result + caveat,
            { sizing },
          ),
    );
  }
  if (wanted > layout.partitions) {
    const partitions = Math.ceil(wanted / layout.partitions) * layout.partitions;
    fixes.push(
      fix(
        'more-partitions',
        `spread the work over ${partitions} partitions, with as many threads`,
        `At today's time per record it needs ${wanted} threads, and ${plural(layout.partitions, 'partition')} can feed only ${layout.partitions}. Repartition before the slow step, which leaves the input topic as it is. State behind that step has to be rebuilt.`,
        {
          snippet: { language: 'java', code: `stream.repartition(Repartitioned.numberOfPartitions(${partitions}))` },
          sizing: { parallelism: partitions, factor },
        },
      ),
    );
  }
  return fixes;
}

function lessWork({ work, backlog }: Culprit, factor: number | undefined): Fix {
  const each = backlog && msPerRecord(backlog.worker);
  const target =
    each && factor && factor > 1
      ? `A record takes ${formatDuration(each)}; today's threads would do at ${formatDuration(each / factor)}. `
      : '';
  const sizing = factor ? { sizing: { factor } } : {};
  if (work === 'external-call')
    return fix(
      'fewer-calls',
      'find what each record waits for, and cache or batch it',
      `${target}A thread dump names the call. A lookup can often become a join with a \`KTable\` or \`GlobalKTable\`.`,
      sizing,
    );
  return fix(
    'profile',
    'profile a stream thread, and make the hot code cheaper',
    `${target}\`jcmd <pid> JFR.start duration=60s filename=streams.jfr\` records it. To time the state stores, set \`metrics.recording.level=DEBUG\`.`,
    sizing,
  );
}

function forSkew(analysis: Analysis, culprit: Culprit): Fix[] {
  const { spread, backlog } = culprit;
  if (!spread || !backlog) return [];
  const { worker } = backlog;
  if (spread.kind === 'more-partitions') {
    const { partitions } = analysis.layout;
    const even = Array.from({ length: partitions }, (_, index) => index + 1).find(
      (count) => count > analysis.working.length && partitions % count === 0,
    );
    return even
      ? [
          fix('even-threads', `run ${even} threads in all`, `That divides its ${partitions} partitions evenly.`, {
            sizing: { parallelism: even },
          }),
        ]
      : [lessWork(culprit, undefined)];
  }
  if (spread.kind === 'slower') {
    return spread.wholeInstance
      ? [
          fix(
            'move-instance',
            `move ${named(worker.instance.name)} to another host`,
            'Check its CPU limit, disk and neighbours first. If the slowness follows the partitions, it is their records that cost more.',
          ),
        ]
      : [lessWork(culprit, undefined)];
  }
  const factor = (ratio(spread.perSec, worker.perSec) ?? 1) / TARGET_UTILISATION;
  const ways = Math.max(2, Math.ceil(factor));
  const where = isRepartition(spread.partition)
    ? 'Salt the key that is chosen before this repartition'
    : 'Best change the key or partitioner of its producer. Otherwise salt the key and repartition before the slow step';
  const room = ways > analysis.working.length ? ` It takes at least ${ways} partitions and threads.` : '';
  return [
    fix(
      're-key',
      `re-key, to spread partition ${spread.partition.partition}'s records over at least ${ways} partitions`,
      `It gets ${formatRate(spread.perSec)}, and a thread handles ${formatRate(worker.perSec ?? 0)}. ${where}. A salted key loses its order, and its aggregates need a second step that merges them.${room}`,
      {
        // Salts land on partitions by hash, so it takes more of them than partitions to fill.
        snippet: {
          language: 'java',
          code: `stream.selectKey((key, value) -> key + "#" + ThreadLocalRandom.current().nextInt(${4 * ways}))\n      .repartition(Repartitioned.numberOfPartitions(${Math.max(ways, analysis.layout.partitions)}))`,
        },
        sizing: { saltBuckets: 4 * ways, factor },
      },
    ),
    lessWork(culprit, factor),
  ];
}

function forProducer({ lag }: Analysis, { producer }: Culprit): Fix[] {
  const factor = ratio(ratio(lag.arrivalPerSec, lag.consumedPerSec), TARGET_UTILISATION);
  const smaller = fix(
    'compress-output',
    'compress and batch its output',
    'Fewer bytes and requests ease a quota, the network and the brokers alike.',
    {
      snippet: settings('producer.compression.type=lz4', 'producer.batch.size=131072'),
    },
  );
  const first = producer?.throttleMs
    ? fix(
        'raise-quota',
        `raise its \`producer_byte_rate\` quota${factor && factor > 1 ? ` to about ${formatFactor(factor)} today's` : ''}`,
        'It takes effect at once, with no restart. This lists the quotas in force:',
        {
          snippet: {
            language: 'shell',
            code: 'kafka-configs.sh --bootstrap-server BROKER --describe --entity-type clients\nkafka-configs.sh --bootstrap-server BROKER --describe --entity-type users',
          },
          sizing: { factor },
        },
      )
    : fix(
        'check-brokers',
        'check the brokers that lead its output and changelog topics',
        'Look for partitions under `min.insync.replicas`, full or slow disks, and the network to them.',
      );
  return [first, smaller];
}

function forLoop({ churn }: Analysis): Fix[] {
  const overrun = churn.loop?.overrun;
  if (!overrun) {
    return [
      fix(
        'find-rejoin',
        'find why members rejoin',
        'The logs give a reason after `Request joining group due to`. Missed heartbeats point to the network or long pauses; a member that comes and goes may be one that Prometheus does not scrape.',
      ),
    ];
  }
  const { instance, thread, gapMs } = overrun;
  const intervalMs = Math.ceil((2 * gapMs) / MINUTE_MS) * MINUTE_MS;
  // One poll's records take the whole gap, and there were no more of them than the counter ever moved in such a time.
  const processed = pointsOf(instance, thread.metrics.processed);
  const moved = processed.map((_, index) =>
    pairsOf(lastOf(processed.slice(0, index + 1), gapMs)).reduce(
      (total, [a, b]) => total + Math.max(0, b.value - a.value),
      0,
    ),
  );
  const batch = Math.max(1, Math.min(DEFAULT_POLL_RECORDS, max(moved) || DEFAULT_POLL_RECORDS));
  const records = Math.max(1, Math.floor(batch / 4));
  return [
    fix(
      'poll-limits',
      `set \`max.poll.interval.ms\` to ${intervalMs} and \`max.poll.records\` to ${records}`,
      `The longest gap between polls was ${formatDuration(gapMs)}, for at most ${batch} records: ${formatDuration(gapMs / batch)} or more each. This allows at least twice that gap, for a quarter of the records. Metrics do not show today's values: keep yours where they are already looser.`,
      {
        snippet: settings(`max.poll.interval.ms=${intervalMs}`, `max.poll.records=${records}`),
        sizing: { batchSize: records },
      },
    ),
    fix(
      'call-timeouts',
      'give every call in a processor a timeout',
      'One record that takes as long as the whole gap overruns any `max.poll.records`, and comes back after each rebalance.',
    ),
  ];
}

function forHang({ bottleneck, backlog }: Culprit): Fix[] {
  return [
    fix(
      'thread-dump',
      `take a thread dump on ${named(backlog?.worker.instance.name ?? bottleneck.label)}, then restart it`,
      'The dump names the call or lock that holds the thread, and a restart loses that. Then give the call a timeout.',
      {
        snippet: {
          language: 'shell',
          code: `jcmd <pid> Thread.print | grep -A 40 'StreamThread-${backlog?.worker.thread.number}"'`,
        },
      },
    ),
  ];
}

function forCulprit(analysis: Analysis, culprit: Culprit): Fix[] {
  const { cause, stuck } = culprit.bottleneck;
  if (cause === 'rebalance-loop') return forLoop(analysis);
  if (cause === 'slow-sink') return forProducer(analysis, culprit);
  if (cause === 'data-skew') return forSkew(analysis, culprit);
  if (cause === 'gc')
    return [
      fix(
        'more-heap',
        'give the JVM more heap, or hold less in it',
        'In-memory stores, `suppress` buffers and `statestore.cache.max.bytes` live on the heap. `jcmd <pid> GC.class_histogram` shows what fills it.',
      ),
    ];
  if (cause === 'state-restore')
    return [
      fix(
        'keep-state',
        'check the brokers that hold its changelogs, and any fetch quota',
        'For next time, keep `state.dir` on a volume that survives restarts, and keep a standby.',
        { snippet: settings('num.standby.replicas=1') },
      ),
    ];
  if (cause === 'slow-source') {
    return culprit.backlog && nowOf(culprit.backlog.worker, 'fetchThrottleMs')
      ? [fix('raise-fetch-quota', 'raise its `consumer_byte_rate` quota', 'It takes effect at once, with no restart.')]
      : [
          fix(
            'check-fetches',
            'check the brokers that lead its input, and the network to them',
            'Over a long distance, raise `receive.buffer.bytes` and `max.partition.fetch.bytes`. For a join, check `max.task.idle.ms`.',
          ),
        ];
  }
  if (stuck) return forHang(culprit);
  const scaling = scalingOf(analysis);
  const scaled = scaling ? moreThreads(analysis, culprit, scaling) : [];
  const cheaper = lessWork(culprit, scaling?.factor);
  if (scaling || analysis.working.length >= analysis.layout.partitions) return [...scaled, cheaper];
  return [
    fix(
      'more-threads',
      `add threads or instances, up to ${analysis.layout.partitions} threads in all`,
      'The rate of its input cannot be measured yet, so this is not sized.',
    ),
    cheaper,
  ];
}

export function fixesFor(analysis: Analysis, { level, rule }: Verdict, culprits: Culprit[]): Fix[] {
  if (rule === 'crash-loop' || rule === 'failed') {
    return [
      fix(
        'read-log',
        "read the application's log for the first exception",
        'If one record causes it, skip or divert such records with `deserialization.exception.handler` or, from Kafka 3.9, `processing.exception.handler`.',
      ),
    ];
  }
  if (rule !== 'rebalance-loop' && cutOff(analysis))
    return [
      fix(
        'check-connection',
        'check the brokers, and the network and credentials between it and them',
        'If other clients are fine, look for a hung member that holds up a rebalance: `kafka-consumer-groups.sh --describe --state` shows one under way.',
      ),
    ];
  if (level === 'healthy' || (level === 'normal' && rule !== 'no-headroom')) return [];
  const all = culprits.flatMap((culprit) => forCulprit(analysis, culprit));
  return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
}
