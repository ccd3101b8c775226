#include "client/app/screens/leaderboards.hpp"

#include <fmt/ranges.h>

#include "client/app/screens/connecting.hpp"
#include "client/app/screens/replay_screen.hpp"
#include "shared/core/clock_text.hpp"
#include "shared/core/text.hpp"
#include "shared/sim/comparing.hpp"

namespace wingmate::app {
namespace {

using protocol::BoardChoice;

BoardChoice table_for(const protocol::RoomView& room) {
  const protocol::RoomSettings& settings = room.settings;
  BoardChoice choice{
      .mode = settings.mode, .difficulty = settings.difficulty, .two = room.players[0] && room.players[1]};
  if (settings.mode == sim::Mode::Gauntlet && settings.daily) choice.day = sim::utc_today();
  return choice;
}

std::string details_of(const protocol::BoardRow& row, sim::Mode mode) {
  const protocol::Feat& feat = row.feat;
  std::vector<std::string> ships;
  for (const protocol::Flier& flier : feat.crew) ships.push_back(capitalised(flier.ship));
  return fmt::format(
      "{}  ·  {}  ·  {}{}\n{}  ·  run {}  ·  {}",
      sim::feat_text(mode, feat.leg, feat.cleared, feat.continues), clock_text(static_cast<Tick>(feat.ticks)),
      fmt::join(ships, " & "), mode == sim::Mode::Gauntlet ? fmt::format("  ·  seed {}", row.seed) : "",
      sim::date_text(row.ended), row.run, row.replay_bytes > 0 ? "Choose it to watch" : "No replay");
}

/// The one that lies `step` from `now`, round and round.
template <class Value>
Value neighbour(const std::vector<Value>& values, Value now, int step) {
  if (values.empty()) return now;
  return values[cycled<std::size_t>(std::ranges::find(values, now) - values.begin(), step, values.size())];
}

class LeaderboardsScreen final : public PageScreen {
 public:
  LeaderboardsScreen(Context& context, client::Session& session)
      : PageScreen(context), session_(session), reader_(session.read_boards()) {
    show(table_for(session.room().value_or(protocol::RoomView{})));
  }

  void update() override {
    keep_seat();
    const std::optional<Result<Bytes>> file = reader_->take_replay();
    if (!file) return;
    context_.screens.close_above(*this);
    if (!*file) return context_.warn(file->error());
    open_replay(context_, replay::Replay::open(**file));
  }

  Page page() override {
    Page page{.title = "Leaderboards", .rows = choice_rows()};
    page.rows.push_back(heading_row(heading()));
    if (const protocol::Board* board = chosen_board()) {
      for (std::size_t place = 1; const protocol::BoardRow& row : board->rows) {
        const std::string crew = protocol::crew_text(row.feat);
        page.rows.push_back({fmt::format("{}. {}", place++, crew), details_of(row, board->choice.mode),
                             [this, row] { pick(row); },
                             (row.replay_bytes > 0 ? "›  " : "") + view::with_commas(row.feat.points)});
      }
    }
    return with_back(context_, std::move(page));
  }

 private:
  void show(const BoardChoice& choice) {
    reader_->show(choice);
    asked_at_ = chosen_at_ = context_.now;
  }

  /// Asking again brings new runs, and shows the server that someone who watches a long replay is not idle.
  void keep_seat() {
    constexpr Duration kAskEvery = std::chrono::seconds(10);
    // Someone who has walked away must still become idle in the end.
    constexpr Duration kLongestRead = std::chrono::minutes(1);
    constexpr Duration kLongestWatch = std::chrono::hours(1);
    const bool watches = &context_.screens.top() != this;
    const bool walked_away = context_.now - chosen_at_ > (watches ? kLongestWatch : kLongestRead);
    if (walked_away || context_.now - asked_at_ < kAskEvery) return;
    reader_->show(reader_->choice());
    asked_at_ = context_.now;
  }

  /// Null until it has come.
  [[nodiscard]] const protocol::Board* chosen_board() const {
    const std::optional<protocol::Board>& board = reader_->board();
    return board && board->choice == reader_->choice() ? &*board : nullptr;
  }

  [[nodiscard]] std::string heading() const {
    const protocol::Board* board = chosen_board();
    if (board == nullptr)
      return session_.standing() == client::Standing::Reconnecting ? "RECONNECTING…" : "ASKING THE SERVER…";
    if (!board->readable) return "THE SERVER CANNOT READ THIS JUST NOW";
    return board->rows.empty() ? "NOTHING FLOWN HERE YET" : "THE BEST RUNS ON THIS SERVER";
  }

  Row dial(std::string label, std::string hint, std::string value,
           std::function<void(BoardChoice&, int step)> change) {
    return {.label = std::move(label),
            .hint = std::move(hint),
            .value = std::move(value),
            .adjust = [this, change = std::move(change)](int step) {
              BoardChoice choice = reader_->choice();
              change(choice, step);
              show(choice);
            }};
  }

  /// The daily Gauntlet comes after the modes.
  Row mode_row(const BoardChoice& shown, sim::Day today) {
    return dial("Mode", "The server judged each of these runs itself.",
                shown.day ? "Daily Gauntlet" : label_of(shown.mode), [today](BoardChoice& choice, int step) {
                  const sim::Mode next =
                      cycled(choice.day ? sim::Mode::Count : choice.mode, step, sim::kModeNames.size() + 1);
                  choice.mode = next == sim::Mode::Count ? sim::Mode::Gauntlet : next;
                  choice.day = next == sim::Mode::Count ? std::optional(today) : std::nullopt;
                });
  }

  Row edition_row(const BoardChoice& shown, const std::vector<protocol::Edition>& editions) {
    std::vector<std::uint32_t> numbers;
    std::string value;
    for (const protocol::Edition& edition : editions) {
      numbers.push_back(edition.number);
      if (edition.number == shown.edition) value = protocol::edition_text(edition);
    }
    return dial("Edition", value + ". Other rules or stages have tables of their own.",
                shown.edition == protocol::kPresentEdition ? "Present" : value,
                [numbers](BoardChoice& choice, int step) {
                  choice.edition = neighbour(numbers, choice.edition, step);
                });
  }

  std::vector<Row> choice_rows() {
    const BoardChoice& shown = reader_->choice();
    const std::optional<protocol::Board>& latest = reader_->board();
    const std::vector<sim::Day> days =
        latest && !latest->days.empty() ? latest->days : std::vector{sim::utc_today()};
    std::vector<Row> rows{mode_row(shown, days.front())};
    if (shown.day) {
      // The list runs from today backwards, and Left should lead into the past.
      rows.push_back(dial("Day", "A day ends at midnight UTC.",
                          shown.day == days.front() ? "Today" : sim::date_text(*shown.day),
                          [days](BoardChoice& choice, int step) {
                            choice.day = neighbour(days, choice.day.value_or(0), -step);
                          }));
    }
    rows.push_back(dial("Difficulty", "", label_of(shown.difficulty), [](BoardChoice& choice, int step) {
      choice.difficulty = cycled(choice.difficulty, step, content::kDifficultyNames.size());
    }));
    rows.push_back(dial("Team", "", shown.two ? "Two ships" : "One ship",
                        [](BoardChoice& choice, int) { choice.two = !choice.two; }));
    if (latest && latest->editions.size() > 1) rows.push_back(edition_row(shown, latest->editions));
    return rows;
  }

  void pick(const protocol::BoardRow& row) {
    if (row.replay_bytes == 0)
      return context_.tell("Only the best few runs get a replay, a little after they end.");
    chosen_at_ = context_.now;
    reader_->fetch(row);
    open_page(context_, [this, subject = "The run of " + protocol::crew_text(row.feat)] {
      return progress_page(subject);
    });
  }

  Page progress_page(const std::string& subject) {
    const std::optional<client::BoardReader::Download>& download = reader_->download();
    Page page = download ? download_page(subject, download->bytes.size(), download->total) : Page{};
    page.back = [this] {
      reader_->cancel();
      context_.screens.close_top();
    };
    page.rows.push_back({"Cancel", "You keep your seat meanwhile.", page.back});
    return page;
  }

  const client::Session& session_;
  std::shared_ptr<client::BoardReader> reader_;
  Time chosen_at_;
  Time asked_at_;
};

}  // namespace

void open_leaderboards(Context& context, client::Session& session) {
  context.screens.open(std::make_unique<LeaderboardsScreen>(context, session));
}

}  // namespace wingmate::app
