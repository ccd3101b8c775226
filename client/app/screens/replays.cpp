#include "client/app/screens/replays.hpp"

#include <SDL_events.h>

#include "client/app/replays/folder.hpp"
#include "client/app/screens/page_screen.hpp"
#include "client/app/screens/replay_screen.hpp"
#include "shared/core/clock_text.hpp"
#include "shared/core/text.hpp"
#include "shared/system/web/imports.hpp"

namespace wingmate::app {
namespace {

struct ListedReplay {
  std::filesystem::path path;
  std::string label;
  std::string score;
  std::string about;
};

std::string title_text(const replay::Title& title) {
  std::string mode = capitalised(title.mode);
  std::ranges::replace(mode, '-', ' ');
  const bool names_mode = title.subject.empty() || title.mode == "gauntlet";
  const std::string_view kind = !names_mode && title.mode == "practice" ? "Practice: " : "";
  return fmt::format("{}{}, {}", kind, names_mode ? mode : title.subject, title.difficulty);
}

/// One that cannot be opened is listed too, so that the player can find out why.
ListedReplay summarise(const std::filesystem::path& path) {
  constexpr std::size_t kMostNameCharacters = 40;
  const std::string name = printable(path.stem().string(), kMostNameCharacters);
  const Result<replay::Replay> replay = replay::Replay::read(path);
  if (!replay) return {path, name, "", "It cannot be shown. Watch it to see why."};
  const replay::Progress& outcome = replay->outcome();
  std::string about =
      fmt::format("{}, {}. {}, {}", replay->crew(), replay->head().date, clock_text(replay->frames()),
                  outcome.cleared ? "all clear" : "as far as " + outcome.stage);
  if (outcome.continues > 0) about += fmt::format(". Continues: {}", outcome.continues);
  const std::string title = title_text(replay->head().title);
  const std::string score = view::with_commas(outcome.best_score);
  return has_own_name(path) ? ListedReplay{path, title, score, about + "."}
                            : ListedReplay{path, name, score, fmt::format("{}. {}.", title, about)};
}

class ReplaysScreen final : public PageScreen {
 public:
  ReplaysScreen(Context& context, ReplayFolder folder) : PageScreen(context), folder_(std::move(folder)) {
    look_again();
  }

  /// Reading them all would hold up a frame, so the list fills from the top.
  void update() override {
    const Time until = Clock::now() + std::chrono::milliseconds(5);
    while (listed_.size() < files_.size() && Clock::now() < until)
      listed_.push_back(summarise(files_[listed_.size()]));
  }

  Page page() override {
    Page page{
        .title = "Replays",
        .text = fmt::format("Every run is recorded. The last {} are here, and older ones are deleted, unless "
                            "you keep them or they made a score table.",
                            kMostRecentReplays)};
    std::optional<bool> among_recent;
    for (const ListedReplay& replay : listed_) {
      const bool recent = folder_.is_recent(replay.path);
      if (std::exchange(among_recent, recent) != recent)
        page.rows.push_back(heading_row(recent ? "Recent" : "Kept"));
      page.rows.push_back(
          {replay.label, replay.about, [this, replay] { open_choices(replay); }, replay.score});
    }
    if (files_.empty()) page.rows.push_back({.label = "None yet"});
    page.back = [this] { context_.screens.close(*this); };
    // The focus would settle on a row below the list, and stay there as the list grew.
    if (listed_.size() < files_.size()) return page;
    page.rows.push_back(heading_row(""));
    if constexpr (kInBrowser) {
      page.rows.push_back({"Open a file", "Watch a replay from this device.", web_choose_replay});
    } else {
      page.rows.push_back({"Copy the folder's path",
                           "Put a friend's replay there, or drop it on this window.",
                           [this] { context_.copy(folder_.path().string(), "the path"); }});
      page.rows.push_back({"Look again", "For replays that you have just added.", [this] { look_again(); }});
    }
    return with_back(context_, std::move(page));
  }

  void observe(const SDL_Event& event) override {
    if (event.type != SDL_DROPFILE) return;
    context_.screens.close_above(*this);
    open_replay(context_, std::filesystem::path(event.drop.file));
  }

 private:
  void look_again() {
    files_ = folder_.recent();
    std::ranges::copy(folder_.kept(), std::back_inserter(files_));
    listed_.clear();
    update();
  }

  /// After a change to the folder.
  void come_back(const Result<>& outcome) {
    if (!outcome) context_.warn(outcome.error());
    context_.screens.close_above(*this);
    look_again();
  }

  void ask_to_delete(const ListedReplay& replay) {
    const auto erase = [this, path = replay.path] {
      std::error_code error;
      std::filesystem::remove(path, error);
      come_back(error ? fail("cannot delete {}: {}", path.string(), error.message()) : Result<>{});
    };
    // The harmless row comes first.
    Page page = with_back(context_, {.title = "Delete this replay?", .text = replay.about}, "No");
    page.rows.push_back({.label = "Delete it for good", .accept = erase});
    open_page(context_, [page] { return page; });
  }

  void open_choices(const ListedReplay& replay) {
    const std::filesystem::path path = replay.path;
    Page page{.title = replay.label,
              .text = replay.about,
              .rows = {{"Watch", "", [this, path] { open_replay(context_, path); }, replay.score}}};
    if (folder_.is_recent(path)) {
      page.rows.push_back({"Keep", "It is then never deleted to make room.", [this, path] {
                             come_back(folder_.keep(path).map([](const auto& /*moved*/) {}));
                           }});
    }
    if constexpr (kInBrowser) {
      page.rows.push_back({"Download", "The one file is all that a friend needs.",
                           [path] { web_download_replay(path.string().c_str()); }});
    } else {
      page.rows.push_back({"Copy its path", "The one file is all that a friend needs.",
                           [this, path] { context_.copy(path.string(), "the path"); }});
    }
    page.rows.push_back({"Delete", "", [this, replay] { ask_to_delete(replay); }});
    open_page(context_, [page = with_back(context_, std::move(page))] { return page; });
  }

  ReplayFolder folder_;
  std::vector<std::filesystem::path> files_;
  std::vector<ListedReplay> listed_;  ///< The first so many of them.
};

}  // namespace

void open_replays(Context& context) {
  if (!context.profile.replays) return context.warn(context.profile.replays.error());
  context.screens.open(std::make_unique<ReplaysScreen>(context, ReplayFolder(*context.profile.replays)));
}

}  // namespace wingmate::app
