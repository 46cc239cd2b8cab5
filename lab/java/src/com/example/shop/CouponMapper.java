package com.example.shop;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.flink.api.common.functions.MapFunction;

/** Matches each record against many rules, and compiles them every time unless told otherwise. */
public class CouponMapper implements MapFunction<Order, Order> {
  private final List<String> rules = new ArrayList<>();
  private final List<Pattern> prepared = new ArrayList<>();
  private final long cpuNanos;

  public CouponMapper(int ruleCount, boolean precompiled, long cpuMs) {
    cpuNanos = cpuMs * 1_000_000;
    for (int rule = 0; rule < ruleCount; rule++) {
      StringBuilder codes = new StringBuilder();
      for (int code = 0; code < 40; code++) {
        codes.append(code == 0 ? "" : "|").append("SALE").append(rule).append("[A-F]{2,4}-\\d+x").append(code);
      }
      rules.add("(?i)^coupon:(" + codes + ")$");
      if (precompiled) {
        prepared.add(Pattern.compile(rules.get(rule)));
      }
    }
  }

  @Override
  public Order map(Order order) {
    long until = cpuNanos == 0 ? 0 : cpuTime() + cpuNanos;
    do {
      order.amount -= discount(order.note);
    } while (cpuNanos > 0 && cpuTime() < until);
    return order;
  }

  private static long cpuTime() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }

  private int discount(String note) {
    int percent = 0;
    for (int rule = 0; rule < rules.size(); rule++) {
      boolean applies = prepared.isEmpty() ? note.matches(rules.get(rule)) : prepared.get(rule).matcher(note).matches();
      percent += applies ? 1 : 0;
    }
    return percent;
  }
}
