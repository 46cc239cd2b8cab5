# For `promtool test rules`. Each rule fires on its trouble, and stays quiet on the harmless case that looks like it.
rule_files: [../../deploy/kafka-streams/prometheus-rules.yml]
evaluation_interval: 1m

tests:
  - name: two applications in one JVM, of which one is in trouble, and a third that stops
    interval: 1m
    input_series:
      - {
          series: 'kafka_streams_client_application_id{instance="a", client_id="x", application_id="orders"}',
          values: 1x15,
        }
      - {
          series: 'kafka_streams_client_application_id{instance="a", client_id="y", application_id="visits"}',
          values: 1x15,
        }
      - {
          series: 'kafka_streams_client_application_id{instance="b", client_id="z", application_id="stock"}',
          values: 1x3 stale,
        }
      - {
          series: 'kafka_consumer_assigned_partitions{instance="a", client_id="x-StreamThread-1-consumer"}',
          values: 2x15,
        }
      - {
          series: 'kafka_consumer_assigned_partitions{instance="a", client_id="y-StreamThread-1-consumer"}',
          values: 2x15,
        }
      - {
          series: 'kafka_consumer_io_wait_time_ns_total{instance="a", client_id="x-StreamThread-1-consumer"}',
          values: 5x15,
        }
      - {
          series: 'kafka_consumer_io_wait_time_ns_total{instance="a", client_id="y-StreamThread-1-consumer"}',
          values: 0+30000000000x15,
        }
      # A restore consumer with nothing to restore never waits either.
      - {
          series: 'kafka_consumer_io_wait_time_ns_total{instance="a", client_id="y-StateUpdater-1-restore-consumer"}',
          values: 5x15,
        }
      - {
          series: 'kafka_consumer_rebalance_total{instance="a", client_id="x-StreamThread-1-consumer"}',
          values: 1 1 1 1 1 1 2 3 4 5 5 5 5,
        }
      - {
          series: 'kafka_consumer_rebalance_total{instance="a", client_id="y-StreamThread-1-consumer"}',
          values: 1 1 1 1 1 1 3 3 3 5 5 5 5,
        }
      - {
          series: 'kafka_streams_client_failed_stream_threads{instance="a", client_id="x"}',
          values: 0 0 0 0 0 1 2 3 3 3 3 3 3,
        }
      - {
          series: 'kafka_streams_client_failed_stream_threads{instance="a", client_id="y"}',
          values: 4 4 4 4 4 5 5 5 5 5 5 5 5,
        }
    alert_rule_test:
      - { eval_time: 3m, alertname: KafkaStreamsThreadBusy }
      - eval_time: 12m
        alertname: KafkaStreamsThreadBusy
        exp_alerts:
          - exp_labels: { application_id: orders, severity: warning }
            exp_annotations: { summary: A stream thread of orders is busy 100% of the time }
      - eval_time: 12m
        alertname: KafkaStreamsRebalancing
        exp_alerts:
          - exp_labels: { application_id: orders, severity: warning }
            exp_annotations: { summary: orders has rebalanced 4 times in 10 minutes }
      - eval_time: 12m
        alertname: KafkaStreamsThreadsDying
        exp_alerts:
          - exp_labels: { application_id: orders, severity: critical }
            exp_annotations: { summary: 3 stream threads of orders have died in 10 minutes }
      - eval_time: 12m
        alertname: KafkaStreamsGone
        exp_alerts:
          - exp_labels: { application_id: stock, severity: warning }
            exp_annotations: { summary: No instance of stock is reporting }
