package com.example.shop;

import static org.apache.spark.sql.functions.col;

import org.apache.spark.api.java.function.ForeachPartitionFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.ForeachWriter;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.DataStreamReader;
import org.apache.spark.sql.streaming.DataStreamWriter;
import org.apache.spark.sql.streaming.StreamingQueryException;
import org.apache.spark.sql.streaming.Trigger;

/** A Structured Streaming job, which starts its query again whenever it fails. */
public final class OrderQuery {
  public static void main(String[] args) throws Exception {
    Checkout checkout = new Checkout(args);
    SparkSession spark = SparkSession.builder().getOrCreate();
    if (checkout.isSet("commits")) {
      spark.streams().addListener(new OffsetCommitter(checkout));
    }
    if (checkout.isSet("secondQuery")) {
      read(spark, checkout).writeStream().queryName(checkout.text("secondQuery")).format("noop")
          .trigger(Trigger.ProcessingTime(5000)).start();
    }
    Dataset<Row> rows = read(spark, checkout);
    if (checkout.isSet("counts")) {
      rows = rows.groupBy("key").count().selectExpr("key", "CAST(count AS STRING) AS value");
    }
    if (checkout.isSet("shuffle")) {
      rows = rows.repartition(checkout.number("shuffle"), col("key"));
    }
    DataStreamWriter<String> writer = rows.select("value").as(Encoders.STRING())
        .map((MapFunction<String, String>) checkout::price, Encoders.STRING())
        .writeStream().outputMode("update").trigger(Trigger.ProcessingTime(checkout.number("intervalMs")));
    if (checkout.isSet("query")) {
      writer.queryName(checkout.text("query"));
    }
    switch (checkout.text("output")) {
      case "batch" -> writer.foreachBatch((VoidFunction2<Dataset<String>, Long>) (batch, id) -> {
        if (!batch.isEmpty()) {
          batch.foreachPartition((ForeachPartitionFunction<String>) checkout::store);
        }
      });
      case "driver" -> writer.foreachBatch((VoidFunction2<Dataset<String>, Long>) (batch, id) ->
          checkout.store(batch.collectAsList().iterator()));
      default -> writer.foreach(new Receipts(checkout));
    }
    while (true) {
      try {
        writer.start().awaitTermination();
      } catch (StreamingQueryException e) {
        Thread.sleep(5000);
      }
    }
  }

  private static Dataset<Row> read(SparkSession spark, Checkout checkout) {
    DataStreamReader reader = spark.readStream().format("kafka").option("subscribe", checkout.text("topic"))
        .option("kafka.bootstrap.servers", checkout.text("broker")).option("startingOffsets", "earliest");
    if (checkout.isSet("maxOffsetsPerTrigger")) {
      reader.option("maxOffsetsPerTrigger", checkout.text("maxOffsetsPerTrigger"));
    }
    return reader.load().selectExpr("CAST(key AS STRING)", "CAST(value AS STRING)");
  }

  static final class Receipts extends ForeachWriter<String> {
    private final Checkout checkout;

    Receipts(Checkout checkout) {
      this.checkout = checkout;
    }

    @Override
    public boolean open(long partition, long epoch) {
      return true;
    }

    @Override
    public void process(String order) {
      try {
        checkout.storeOne();
      } catch (Exception e) {
        throw new IllegalStateException(e);
      }
    }

    @Override
    public void close(Throwable failure) {
      try {
        checkout.flush();
      } catch (Exception e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
