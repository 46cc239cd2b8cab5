package com.example.shop;

import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.streaming.Durations;
import org.apache.spark.streaming.api.java.JavaInputDStream;
import org.apache.spark.streaming.api.java.JavaStreamingContext;
import org.apache.spark.streaming.kafka010.CanCommitOffsets;
import org.apache.spark.streaming.kafka010.ConsumerStrategies;
import org.apache.spark.streaming.kafka010.HasOffsetRanges;
import org.apache.spark.streaming.kafka010.KafkaUtils;
import org.apache.spark.streaming.kafka010.LocationStrategies;
import scala.Tuple2;

/** A Spark Streaming (DStreams) job that commits its offsets after each batch, as Spark's Kafka guide has it. */
public final class OrderStream {
  public static void main(String[] args) throws InterruptedException {
    Checkout checkout = new Checkout(args);
    JavaStreamingContext context =
        new JavaStreamingContext(new SparkConf(), Durations.milliseconds(checkout.number("intervalMs")));
    JavaInputDStream<ConsumerRecord<String, String>> stream = KafkaUtils.createDirectStream(context,
        LocationStrategies.PreferConsistent(),
        ConsumerStrategies.<String, String>Subscribe(List.of(checkout.text("topic")), checkout.kafka()));
    stream.foreachRDD(batch -> {
      JavaPairRDD<String, String> orders = batch.mapToPair(record -> new Tuple2<>(record.key(), record.value()));
      if (checkout.isSet("shuffle")) {
        orders = orders.combineByKey(order -> order, OrderStream::join, OrderStream::join, checkout.number("shuffle"))
            .flatMapValues(joined -> List.of(joined.split("\n")).iterator());
      }
      orders.values().map(checkout::price).foreachPartition(checkout::store);
      ((CanCommitOffsets) stream.inputDStream()).commitAsync(((HasOffsetRanges) batch.rdd()).offsetRanges());
    });
    context.start();
    context.awaitTermination();
  }

  /** Merges before the shuffle, as a DStream's groupByKey does: the shuffle's records then count keys. */
  private static String join(String left, String right) {
    return left + "\n" + right;
  }
}
