// Watches a game, and enters its scores and the places that it reaches in the player's records.
#pragma once

#include "client/app/profile/kept_file.hpp"
#include "client/app/profile/records.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::app {

class ScoreKeeper {
 public:
  /// Only whole runs of the content with `campaign_digest` can be compared, so only they are scored.
  ScoreKeeper(Kept<Records>& records, std::uint64_t campaign_digest)
      : records_(records), campaign_digest_(campaign_digest) {}
  ScoreKeeper(const ScoreKeeper&) = delete;
  /// A run that is left halfway counts as far as it went.
  ~ScoreKeeper() { enter_score(); }

  /// Takes confirmed scenes. A score is entered when its run ends, and before a continue resets it.
  void observe(const sim::Scene& scene, const content::Content& content, const PerSeat<std::string>& names);

  /// The place in its table, from 1, of the last run's score; none if it made no table.
  [[nodiscard]] std::optional<std::size_t> last_rank() const { return last_rank_; }

 private:
  void reach(const std::string& place);
  void enter_score();

  Kept<Records>& records_;
  std::uint64_t campaign_digest_;
  PerSeat<std::optional<std::string>> crew_;  ///< All who have flown in this run.
  std::optional<Score> running_;
  std::optional<std::size_t> last_rank_;
};

}  // namespace wingmate::app
