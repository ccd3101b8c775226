// Prints the fairness table: bench_fairness [HITS [LINK]]. LINK picks the rows whose names hold it.
#include <iostream>

#include "tests/support/fairness.hpp"
#include "tests/support/sortie.hpp"

namespace wingmate::support {
namespace {

struct Row {
  std::string_view name;
  PerSeat<LinkModel> links;
  bool crowded = false;  ///< The server.
};

constexpr LinkModel kGoodLink{.rtt_ms = 30};
constexpr LinkModel kHeavierUpload{.rtt_ms = 40, .upload_ms = {420, 3}};
constexpr auto kRows = std::to_array<Row>({
    {"30 ms", {kGoodLink, kGoodLink}},
    {"30 ms, on a crowded server", {kGoodLink, kGoodLink}, true},
    {"Wi-Fi in two homes, on a crowded server", {kWiFi, in_another_home(kWiFi)}, true},
    {"a heavier upload, on a crowded server", {kHeavierUpload, kHeavierUpload}, true},
    {"200 ms, 5% loss", {kHomeLink, kHomeLink}},
    {"Wi-Fi", {kWiFi, kWiFi}},
    {"Wi-Fi in two homes", {kWiFi, in_another_home(kWiFi)}},
    {"Wi-Fi at 100 ms", {{{.rtt_ms = 100, .stall_every = 1}, {.rtt_ms = 100, .stall_every = 1}}}},
    {"full queues", {kFullQueues, kFullQueues}},
    {"full queues in two homes", {kFullQueues, in_another_home(kFullQueues)}},
    {"fuller queues", {{{.rtt_ms = 40, .swing_ms = {420, 4}}, {.rtt_ms = 40, .swing_ms = {420, 4}}}}},
    {"an upload", {kBehindAnUpload, kBehindAnUpload}},
    {"an upload, and a good link", {kBehindAnUpload, kGoodLink}},
    {"an upload, and a far link", {kBehindAnUpload, kFarLink}},
    {"a heavier upload", {kHeavierUpload, kHeavierUpload}},
    {"cuts downwards", {kCutDownwards, kCutDownwards}},
    {"cuts upwards", {kCutUpwards, in_another_home(kCutUpwards)}},
    {"bursts", {kBurstyLink, kBurstyLink}},
    {"350 ms, 10% loss", {kFarLink, kFarLink}},
    {"1 s, 25% loss", {kDreadfulLink, kDreadfulLink}},
});

Fairness fly_every_ship(const content::SharedContent& content, const sim::Rules& rules, const Row& row,
                        std::uint64_t hits) {
  using enum sim::ShipKind;
  return measure_fairness(content, rules, row.links, hits, 1, {{Spread, Lance}, {Seeker, Bulwark}},
                          {.crowded = row.crowded});
}

void print_row(const Row& row, std::string_view flown, const Fairness& result) {
  const client::Report& report = result.report;
  std::cout << fmt::format(
                   "| {} | {} | {} | {} | {:.0f}% | {} | {:.2f}% | {:.2f}% | {:.2f} | {:.3f}% | {} | {} | {} "
                   "| {:.0f} | {:.0f} |",
                   row.name, flown, report.hits, report.unseen_hits,
                   100 * result.share_of_hits(result.unseen_at_snapshot_time), report.false_hits,
                   100 * result.share_of_ticks(report.covered_ticks),
                   100 * result.share_of_ticks(report.stalls), report.input_delay(),
                   100 * result.share_of_ticks(report.late_inputs), report.returned_bullets,
                   report.partner_jump_px(), report.desyncs, result.down_bytes_per_second,
                   result.up_bytes_per_second)
            << std::endl;
}

}  // namespace
}  // namespace wingmate::support

int main(int argc, char** argv) try {
  using namespace wingmate;
  using sim::EventKind;
  const std::uint64_t hits = argc > 1 ? std::stoull(argv[1]) : 5000;
  const content::SharedContent campaign = content::load_files(content::campaign_files()).value();
  std::cout << "| link | content | hits | unseen | control | false hits | covered | stalled | input delay | "
               "late inputs | "
               "returned bullets | partner jump | desyncs | B/s down | B/s up |\n";
  for (const support::Row& row : support::kRows) {
    if (argc > 2 && row.name.find(argv[2]) == std::string_view::npos) continue;
    print_row(row, "storm",
              fly_every_ship(support::storm(), {.fixed_rank = 0.01F, .endless = true}, row, hits));
    const support::Fairness result = fly_every_ship(campaign, {}, row, hits);
    print_row(row, "campaign", result);
    for (const EventKind kind : {EventKind::Bomb, EventKind::ShipDown, EventKind::Revived}) {
      if (result.count(kind) == 0) throw std::runtime_error("the pilots did not bomb, die and revive");
    }
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
