// Holds every vector target of this build to one checksum of a whole stage. It also prints a checksum of
// the campaign, for scripts/check-determinism to compare between compilers and CPUs.
#include <hwy/targets.h>

#include <iostream>

#include "shared/pattern/kernels.hpp"
#include "tests/support/sortie.hpp"

namespace {

/// A change here means that a rule changed: raise `sim::kRulesVersion` with it.
constexpr std::uint64_t kGolden = 0xff380981ab49aeb6;

void use_vector_target(std::int64_t target) {
  hwy::SetSupportedTargetsForTest(target);
  wingmate::pattern::kernels = wingmate::pattern::choose_kernels();
}

}  // namespace

int main() try {
  using namespace wingmate;
  const content::SharedContent stage = support::proving_ground();
  int wrong = 0;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    use_vector_target(target);
    const std::uint64_t checksum = support::checksum_of_run(*stage, 1);
    std::cerr << fmt::format("{}: {:#018x}{}\n", hwy::TargetName(target), checksum,
                             checksum == kGolden ? "" : " is WRONG");
    wrong += checksum == kGolden ? 0 : 1;
  }
  use_vector_target(0);
  const content::SharedContent campaign = content::load_files(content::campaign_files()).value();
  std::cout << fmt::format("{:016x}\n", support::checksum_of_run(*campaign, 1));
  return wrong == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
