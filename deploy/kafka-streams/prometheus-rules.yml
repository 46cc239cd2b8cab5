# Alert rules for the names that jmx-exporter.yml gives. Each alert has the label application_id, by which the bot finds
# the application. They only have to notice trouble: the bot decides whether it needs anyone.
# None goes by records-lag, which falls to zero between the fetches of a thread that is far behind.
groups:
  - name: kafka-streams
    rules:
      # Gives a stream thread's consumer the application id of its client.
      - record: kafka_streams_consumer:application:info
        expr: |
          group by (job, instance, client_id, application_id) (
            label_replace(kafka_consumer_assigned_partitions, "client", "$1", "client_id", "(.+)-StreamThread-[0-9]+-consumer")
            * on (job, instance, client) group_left (application_id)
            label_replace(kafka_streams_client_application_id, "client", "$1", "client_id", "(.+)")
          )

      # The worst thread, since an average hides a hot partition. A hung thread and a blocked producer count too.
      - alert: KafkaStreamsThreadBusy
        expr: |
          max by (cluster, namespace, application_id) (
            (1 - rate(kafka_consumer_io_wait_time_ns_total[3m]) / 1e9)
            * on (job, instance, client_id) group_left (application_id) kafka_streams_consumer:application:info
          ) >= 0.9
        for: 3m
        labels:
          severity: warning
        annotations:
          summary: "A stream thread of {{ $labels.application_id }} is busy {{ $value | humanizePercentage }} of the time"

      - alert: KafkaStreamsRebalancing
        expr: |
          max by (cluster, namespace, application_id) (
            changes(kafka_consumer_rebalance_total[10m])
            * on (job, instance, client_id) group_left (application_id) kafka_streams_consumer:application:info
          ) >= 4
        for: 2m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.application_id }} has rebalanced {{ $value }} times in 10 minutes"

      - alert: KafkaStreamsThreadsDying
        expr: |
          round(sum by (cluster, namespace, application_id) (
            increase(kafka_streams_client_failed_stream_threads[10m])
            * on (job, instance, client_id) group_left (application_id) kafka_streams_client_application_id
          )) >= 3
        labels:
          severity: critical
        annotations:
          summary: "{{ $value }} stream threads of {{ $labels.application_id }} have died in 10 minutes"

      # It clears after an hour, for an application that was stopped on purpose.
      - alert: KafkaStreamsGone
        expr: |
          group by (cluster, namespace, application_id) (last_over_time(kafka_streams_client_application_id[1h]))
          unless group by (cluster, namespace, application_id) (kafka_streams_client_application_id)
        for: 3m
        labels:
          severity: warning
        annotations:
          summary: "No instance of {{ $labels.application_id }} is reporting"
