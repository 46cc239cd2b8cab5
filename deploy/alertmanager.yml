# Sends the alerts of prometheus-rules.yml to the bot.
# To merge it into your own file, copy the receiver, and put the child route first among yours.
route:
  receiver: default
  routes:
    - receiver: backpressure-bot
      matchers:
        - alertname =~ "(Flink|KafkaStreams).*"
      group_by: [job_name, application_id]
      # The bot joins the alerts of one job itself, so there is nothing to wait for.
      group_wait: 5s
      group_interval: 1m
      # Lets your later routes page for the same alerts. An alert that a child route took
      # does not reach the top receiver, so end your routes with one that matches everything.
      continue: true
    - receiver: default

receivers:
  - name: default
  - name: backpressure-bot
    webhook_configs:
      - url: http://bot:3000/alerts/alertmanager
        send_resolved: true
        http_config:
          authorization:
            # Holds the value of ALERT_TOKEN.
            credentials_file: /run/secrets/alert_token
