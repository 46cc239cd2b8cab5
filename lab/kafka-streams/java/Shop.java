package com.example.shop;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.apache.kafka.streams.kstream.KStream;
import org.apache.kafka.streams.kstream.Materialized;
import org.apache.kafka.streams.kstream.Repartitioned;
import org.apache.kafka.streams.state.Stores;

/** A Kafka Streams application. Its one argument is a properties file, whose `shop.` keys are Work in scenario.ts. */
public final class Shop {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private final Properties settings;

  private Shop(Properties settings) {
    this.settings = settings;
  }

  public static void main(String[] args) throws IOException {
    Properties settings = new Properties();
    settings.put("default.key.serde", Serdes.StringSerde.class);
    settings.put("default.value.serde", Serdes.StringSerde.class);
    settings.load(Files.newBufferedReader(Path.of(args[0])));
    Shop shop = new Shop(settings);
    KafkaStreams streams = new KafkaStreams(shop.topology().build(), settings);
    streams.setUncaughtExceptionHandler(error -> StreamThreadExceptionResponse.REPLACE_THREAD);
    if (shop.number("micrometerPort") > 0) {
      Meters.serve(streams, shop.number("micrometerPort"));
    }
    // Answered once the lab has made the topics, so that every application's clock starts when the lab says.
    shop.call("start");
    streams.start();
  }

  private StreamsBuilder topology() {
    String topic = settings.getProperty("application.id");
    StreamsBuilder builder = new StreamsBuilder();
    KStream<String, String> orders = builder.stream(topic);
    if (settings.containsKey("shop.table")) {
      orders = orders.leftJoin(builder.globalTable(topic + "-users"), (key, order) -> key, (order, user) -> order);
    }
    if (settings.containsKey("shop.rekey")) {
      orders = orders.selectKey((key, order) -> key).repartition(Repartitioned.as("by-user"));
    }
    orders = orders.mapValues(this::price);
    if (settings.containsKey("shop.store")) {
      orders = orders.groupByKey()
          .reduce((last, order) -> order, Materialized.as(Stores.inMemoryKeyValueStore("latest"))).toStream();
    }
    orders.to(topic + "-out");
    return builder;
  }

  private String price(String order) {
    int id = Integer.parseInt(order.substring(order.indexOf(':') + 1, order.indexOf(',')));
    if (settings.containsKey("shop.calls")) {
      call("prices");
    }
    if (number("auditEvery") > 0 && (id + 1) % number("auditEvery") == 0) {
      call("audit");
    }
    if (id > 0 && id == number("rejects")) {
      throw new IllegalStateException("Order " + id + " has no currency");
    }
    long untilNs = THREADS.getCurrentThreadCpuTime() + number("computeMs") * 1_000_000L;
    double score = id;
    while (THREADS.getCurrentThreadCpuTime() < untilNs) {
      for (int round = 0; round < 1000; round++) {
        score = Math.sqrt(score + round);
      }
    }
    return order + (int) score + " ".repeat(number("receiptBytes"));
  }

  private int number(String key) {
    return Integer.parseInt(settings.getProperty("shop." + key, "0"));
  }

  private void call(String path) {
    try (InputStream answer = URI.create(settings.getProperty("shop.service") + "/" + path).toURL().openStream()) {
      answer.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
