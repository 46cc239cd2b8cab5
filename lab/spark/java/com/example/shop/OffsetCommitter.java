package com.example.shop;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.spark.sql.streaming.StreamingQueryListener;

/** Structured Streaming commits nothing to Kafka. This does, after each batch, so that the group's lag can be seen. */
final class OffsetCommitter extends StreamingQueryListener {
  private final KafkaConsumer<String, String> consumer;
  private final String topic;

  OffsetCommitter(Checkout checkout) {
    consumer = new KafkaConsumer<>(checkout.kafka());
    topic = checkout.text("topic");
  }

  @Override
  public void onQueryProgress(QueryProgressEvent event) {
    Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
    try {
      new ObjectMapper().readTree(event.progress().sources()[0].endOffset()).get(topic).fields()
          .forEachRemaining(end -> offsets.put(
              new TopicPartition(topic, Integer.parseInt(end.getKey())), new OffsetAndMetadata(end.getValue().asLong())));
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
    consumer.commitSync(offsets);
  }

  @Override
  public void onQueryStarted(QueryStartedEvent event) {}

  @Override
  public void onQueryTerminated(QueryTerminatedEvent event) {}
}
