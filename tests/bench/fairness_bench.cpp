// Prints the fairness table: bench_fairness [HITS [FILE...]]. With no file it flies the campaign and the
// storm.
#include <iostream>

#include "shared/core/files.hpp"
#include "tests/support/fairness.hpp"

namespace wingmate::support {
namespace {

void print_rows(const content::FileList& files, std::uint64_t hits) {
  const content::SharedContent content = content::load_files(files).value();
  const bool is_pattern = content->stages[0].barrage.has_value();
  const sim::Rules rules{.fixed_rank = is_pattern ? std::optional(0.01F) : std::nullopt};
  const std::string name = files.size() > 1 ? "campaign" : files[0].filename().string();
  for (const LinkModel& link : {kHomeLink, kBurstyLink, kFarLink, kDreadfulLink}) {
    const Fairness result = measure_fairness(content, rules, link, hits);
    const client::Report& report = result.report;
    std::cout << fmt::format(
                     "| {} | {} ms ±{}, {:.0f}%{} | {:.1f} | {} | {} ({:.2f}%) | {:.0f}% | {:.3f}% | {} | "
                     "{:.1f} | {} | {:.0f} | {:.0f} |",
                     name, link.rtt_ms, link.jitter_ms, link.loss * 100, link.burst > 1 ? " in bursts" : "",
                     result.seconds / 3600, report.hits, report.unseen_hits,
                     100 * result.share_of_hits(report.unseen_hits),
                     100 * result.share_of_hits(result.unseen_at_snapshot_time), 100 * result.late_share(),
                     report.stalls, result.mean_input_delay, report.desyncs, result.down_bytes_per_second,
                     result.up_bytes_per_second)
              << std::endl;
  }
}

}  // namespace
}  // namespace wingmate::support

int main(int argc, char** argv) try {
  using namespace wingmate;
  const std::uint64_t hits = argc > 1 ? std::stoull(argv[1]) : 5000;
  std::cout << "| content | link | hours | hits | unseen | control | late inputs | stalls | input delay | "
               "desyncs | B/s down | B/s up |\n";
  for (int i = 2; i < argc; ++i) support::print_rows({argv[i]}, hits);
  if (argc > 2) return 0;
  support::print_rows(content::campaign_files(), hits);
  support::print_rows({WINGMATE_TEST_DATA "/storm.xml"}, hits);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
