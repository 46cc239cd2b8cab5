package com.example.shop;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/** What a job does with each order, in either of Spark's APIs. The settings are those of Job in scenario.ts. */
final class Checkout implements Serializable {
  private static final List<long[]> VISITS = new LinkedList<>();
  private final HashMap<String, String> settings = new HashMap<>();

  Checkout(String[] args) {
    for (String arg : args) {
      String[] pair = arg.split("=", 2);
      settings.put(pair[0], pair[1]);
    }
  }

  String text(String name) {
    return settings.getOrDefault(name, "");
  }

  int number(String name) {
    return Integer.parseInt(settings.getOrDefault(name, "0"));
  }

  boolean isSet(String name) {
    return settings.containsKey(name);
  }

  Map<String, Object> kafka() {
    String strings = "org.apache.kafka.common.serialization.StringDeserializer";
    return new HashMap<>(Map.of("bootstrap.servers", text("broker"), "group.id", text("topic"),
        "key.deserializer", strings, "value.deserializer", strings,
        "auto.offset.reset", "earliest", "enable.auto.commit", false));
  }

  String price(String order) throws Exception {
    return switch (text("work")) {
      case "call" -> order + new UserClient(text("service") + "/work").fetch("user");
      case "missing" -> order + new UserClient(text("service") + "/gone").fetch("user");
      case "regex" -> order + discount(order);
      case "hoard" -> order + remember();
      default -> order;
    };
  }

  private int discount(String order) {
    int percent = 0;
    for (int rule = 0; rule < 4000; rule++) {
      percent += order.matches("(?i)^coupon:(SALE" + rule + "[A-F]{2,4}-\\d+|GIFT[0-9]{3}x|VIP[a-z]+)$") ? 1 : 0;
    }
    return percent;
  }

  /** Keeps the heap nearly full of small objects, and replaces them all the time. */
  private static int remember() {
    synchronized (VISITS) {
      while (VISITS.size() < 3_600_000) {
        VISITS.add(new long[6]);
      }
      for (int visit = 0; visit < 100_000; visit++) {
        VISITS.remove(0);
        VISITS.add(new long[5 + ThreadLocalRandom.current().nextInt(2)]);
      }
      return VISITS.size();
    }
  }

  void store(Iterator<String> orders) throws Exception {
    while (orders.hasNext()) {
      orders.next();
      storeOne();
    }
    flush();
  }

  void storeOne() throws Exception {
    if (text("sink").equals("each")) {
      new UserClient(text("service") + "/sink").fetch("order");
    }
  }

  void flush() throws Exception {
    if (text("sink").equals("bulk")) {
      new UserClient(text("service") + "/sink").fetch("orders");
    }
  }
}
