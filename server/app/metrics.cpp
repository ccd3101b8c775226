#include "server/app/metrics.hpp"

#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

#include <limits>

namespace wingmate::server {
namespace {

using prometheus::ClientMetric;
using prometheus::MetricFamily;
using prometheus::MetricType;

/// A loop that has not turned for this long is stuck.
constexpr Duration kLongestTurn = std::chrono::seconds(5);

MetricFamily gauge(const char* name, const char* help, double value) {
  return {name, help, MetricType::Gauge, {{.gauge = {value}}}};
}

ClientMetric count_of(std::uint64_t count, std::vector<ClientMetric::Label> labels = {}) {
  return {.label = std::move(labels), .counter = {static_cast<double>(count)}};
}

MetricFamily counter(const char* name, const char* help, std::uint64_t count) {
  return {name, help, MetricType::Counter, {count_of(count)}};
}

MetricFamily in_and_out(const char* name, const char* help, std::uint64_t in, std::uint64_t out) {
  return {name,
          help,
          MetricType::Counter,
          {count_of(in, {{"direction", "in"}}), count_of(out, {{"direction", "out"}})}};
}

MetricFamily tick_histogram(const TickTimes& ticks) {
  ClientMetric::Histogram histogram{.sample_sum = Seconds(ticks.total).count()};
  for (std::size_t index = 0; index < ticks.buckets.size(); ++index) {
    histogram.sample_count += ticks.buckets[index];
    const bool bounded = index < kTickBucketSeconds.size();
    histogram.bucket.push_back({histogram.sample_count, bounded ? kTickBucketSeconds[index]
                                                                : std::numeric_limits<double>::infinity()});
  }
  return {"wingmate_tick_seconds",
          "Time to receive, step every room and send.",
          MetricType::Histogram,
          {{.histogram = histogram}}};
}

MetricFamily refusals(const Readings& readings) {
  MetricFamily family{"wingmate_refusals_total", "Connections that the server refused or ended.",
                      MetricType::Counter};
  for (std::size_t index = 0; index < readings.counters.closures.size(); ++index) {
    const std::string reason{protocol::label(static_cast<protocol::Closure>(index))};
    family.metric.push_back(
        count_of(readings.counters.closures[index] + readings.traffic.refusals[index], {{"reason", reason}}));
  }
  return family;
}

std::vector<MetricFamily> describe(const Readings& now) {
  const transport::Traffic& traffic = now.traffic;
  return {
      gauge("wingmate_rooms", "Open rooms.", now.rooms),
      gauge("wingmate_players", "Connected players with a seat.", now.players),
      gauge("wingmate_connections", "Players, spectators and handshakes.", now.connections),
      gauge("wingmate_load_ratio", "Share of the last few seconds spent working.", now.ticks.load),
      gauge("wingmate_overloaded", "1 while new rooms are refused for load.", now.overloaded ? 1 : 0),
      gauge("wingmate_crowded", "1 while rooms on good links get fewer snapshots.", now.crowded ? 1 : 0),
      tick_histogram(now.ticks),
      counter("wingmate_late_ticks_total", "Ticks that finished after the next was due.", now.ticks.late),
      counter("wingmate_late_inputs_total", "Inputs that came after their tick.", now.counters.late_inputs),
      counter("wingmate_desyncs_total", "Checksum mismatches that clients reported.", now.counters.desyncs),
      counter("wingmate_full_snapshots_total", "Whole scenes sent.", now.counters.full_snapshots),
      refusals(now),
      in_and_out("wingmate_packets_total", "UDP datagrams.", traffic.packets_in, traffic.packets_out),
      in_and_out("wingmate_traffic_bytes_total", "UDP payload.", traffic.bytes_in, traffic.bytes_out),
      counter("wingmate_status_queries_total", "Status queries received.", traffic.status_queries),
  };
}

}  // namespace

Result<SocketAddress> Metrics::serve(const std::string& bind, std::uint16_t port) {
  Result<web::TextPort> opened = transport::address_to_bind(bind).and_then([&](const Ip& ip) {
    return web::open_text_port({ip, port},
                               [this](std::string_view path) { return answer(path, Clock::now()); });
  });
  if (!opened)
    return fail("cannot serve metrics: {}. Choose another with --metrics-port or --metrics-bind",
                opened.error());
  port_ = std::move(*opened);
  return port_.address;
}

void Metrics::publish(const Readings& readings, Time now) {
  const std::scoped_lock lock{mutex_};
  readings_ = readings;
  published_at_ = now;
}

web::TextReply Metrics::answer(std::string_view path, Time now) const {
  std::unique_lock lock{mutex_};
  const Readings readings = readings_;
  const bool stuck = now - published_at_ > kLongestTurn;
  lock.unlock();
  if (path == "/metrics")
    return {200, prometheus::TextSerializer().Serialize(describe(readings)),
            "text/plain; version=0.0.4; charset=utf-8"};
  if (path != "/healthz" && path != "/readyz")
    return {404, "This port has /metrics, /healthz and /readyz.\n"};
  if (stuck) return {503, "stuck\n"};
  if (path == "/readyz" && !readings.opens_rooms) return {503, "taking no players\n"};
  return {200, "ok\n"};
}

}  // namespace wingmate::server
