#include "client/session/report.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace wingmate::client {
namespace {

constexpr std::pair<const char*, std::uint64_t Report::*> kSums[] = {
    {"joined", &Report::joined},
    {"connected", &Report::connected},
    {"snapshots", &Report::snapshots},
    {"full_snapshots", &Report::full_snapshots},
    {"desyncs", &Report::desyncs},
    {"inputs", &Report::inputs},
    {"late_inputs", &Report::late_inputs},
    {"hits", &Report::hits},
    {"unseen_hits", &Report::unseen_hits},
    {"false_hits", &Report::false_hits},
    {"returned_bullets", &Report::returned_bullets},
    {"covered_ticks", &Report::covered_ticks},
    {"stalls", &Report::stalls},
    {"reconnects", &Report::reconnects}};

nlohmann::ordered_json rounded(double value) {
  if (value == std::trunc(value)) return static_cast<std::int64_t>(value);
  return std::round(value * 100) / 100;
}

}  // namespace

void DistanceHistogram::add(float pixels) {
  ++counts_[std::min(static_cast<std::size_t>(std::ceil(pixels)), counts_.size() - 1)];
}

void DistanceHistogram::add(const DistanceHistogram& other) {
  std::ranges::transform(counts_, other.counts_, counts_.begin(), std::plus{});
}

std::size_t DistanceHistogram::percentile(double share) const {
  double left = share * std::accumulate(counts_.begin(), counts_.end(), 0.0);
  return std::ranges::find_if(counts_, [&](std::uint32_t count) { return (left -= count) <= 0; }) -
         counts_.begin();
}

Report combine(std::span<const Report> reports) {
  Report total;
  for (const Report& report : reports) {
    if (report.joined > 0)
      total.ticks = total.joined == 0 ? report.ticks : std::min(total.ticks, report.ticks);
    for (const auto& [key, count] : kSums) total.*count += report.*count;
    total.peak_bullets = std::max(total.peak_bullets, report.peak_bullets);
    total.round_trip_ms_sum += report.round_trip_ms_sum;
    total.round_trips += report.round_trips;
    total.input_delay_sum += report.input_delay_sum;
    total.partner_jumps.add(report.partner_jumps);
  }
  return total;
}

std::string to_json(const Report& report, const std::vector<std::pair<std::string, double>>& extras) {
  nlohmann::ordered_json line;
  for (const auto& [key, count] : kSums) line[key] = report.*count;
  line["ticks"] = report.ticks;
  line["peak_bullets"] = report.peak_bullets;
  line["rtt_ms"] =
      rounded(report.round_trip_ms_sum / static_cast<double>(std::max<std::uint64_t>(report.round_trips, 1)));
  line["input_delay"] = rounded(report.input_delay());
  line["partner_jump_px"] = report.partner_jump_px();
  for (const auto& [key, value] : extras) line[key] = rounded(value);
  return line.dump();
}

}  // namespace wingmate::client
