// Watches a game, and enters its scores, its practice and the places that it reaches in the records.
#pragma once

#include "client/app/profile/kept_file.hpp"
#include "client/app/profile/records.hpp"
#include "shared/content/load.hpp"
#include "shared/sim/scene.hpp"

namespace wingmate::app {

/// Names the scores of a pack, as `sim::edition_of` does. Empty if the content is no pack.
[[nodiscard]] std::string pack_table(const content::Content& content);

class ScoreKeeper {
 public:
  /// Only whole runs of a pack or of `campaign`, which may be null, can be compared, so only they are scored.
  ScoreKeeper(Kept<Records>& records, content::SharedContent campaign)
      : records_(records), campaign_(std::move(campaign)) {}
  ScoreKeeper(const ScoreKeeper&) = delete;
  /// A run that is left halfway counts as far as it went.
  ~ScoreKeeper() { enter_score(); }

  /// For a room that can be joined again: any text that is the same each time, and no other room's.
  /// A run there then keeps its one row however often the player comes back to it.
  void name_room(std::string name) { room_ = std::move(name); }

  /// `listener` gets the tick on which a run began, whenever that run enters a table.
  void on_ranked(std::function<void(Tick began)> listener) { on_ranked_ = std::move(listener); }

  /// The player has their seat from before a crash, so the run is theirs even if only its end is seen.
  void welcome_back() { came_back_ = true; }

  /// Takes confirmed scenes. A run is entered at its first game over, and that row is then kept up to date.
  void observe(const sim::Scene& scene, const content::Content& content, const PerSeat<std::string>& names);
  /// Enters the run as far as it has gone, in place of any row that it has.
  void enter_score();

  /// Whether the stages that follow one another in `content` are the game's own, or a pack. Extra stages do
  /// not matter.
  [[nodiscard]] bool is_campaign(const content::Content& content) const;

  /// The best score in the table that the present run would enter, or at the attack that it practises. None
  /// if it is not scored, or the table is empty.
  [[nodiscard]] std::optional<std::uint64_t> best() const;
  /// The place in its table, from 1, of the last run's score; none if it made no table.
  [[nodiscard]] std::optional<std::size_t> last_rank() const { return last_rank_; }
  /// The points for which the last run was entered, which a continue may since have reset.
  [[nodiscard]] std::optional<std::uint64_t> last_points() const { return last_points_; }
  /// A sentence on why the present or last run is not scored. Empty if it is, or was picked for practice.
  [[nodiscard]] const std::string& why_unscored() const { return why_unscored_; }
  /// That sentence, once as such a run begins; or an attack's record, once after each try at it.
  [[nodiscard]] std::string take_notice() { return std::exchange(notice_, {}); }

 private:
  struct Flier {
    std::string name;
    std::string ship;
  };

  struct WatchedRun {
    bool scored = false;
    bool comparable = false;  ///< It has the usual stages and rules, though it may be practice.
    Tick began = 0;
    Tick elapsed = 0;
    PerSeat<std::optional<Flier>> crew;  ///< All who have flown in it.
    std::optional<Exercise> exercise;    ///< From when a drill's attack begins.
    bool broken_cleanly = false;
    Score score;
    std::optional<Score> row;  ///< As it stands in the records.
  };

  void begin_run(const sim::Scene& scene, const content::Content& content);
  void end_run();
  void follow(const sim::Scene& scene, const content::Content& content, const PerSeat<std::string>& names);
  void follow_drill(const sim::Boss& boss, const Exercise& exercise);
  void note_practice(const Practice& more);
  void note_places(const sim::Scene& scene, const content::Content& content);
  void reach(const std::string& place);

  Kept<Records>& records_;
  content::SharedContent campaign_;
  std::function<void(Tick)> on_ranked_;
  std::string room_;
  bool came_back_ = false;
  std::optional<WatchedRun> run_;
  std::optional<std::size_t> last_rank_;
  std::optional<std::uint64_t> last_points_;
  std::string why_unscored_;
  std::string notice_;
};

}  // namespace wingmate::app
