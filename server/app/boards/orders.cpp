#include "server/app/boards/orders.hpp"

#include "server/app/boards/query.hpp"
#include "server/app/json.hpp"

namespace wingmate::server {
namespace {

Json json_of_run(const ListedRun& run) {
  Json names = Json::array();
  for (const protocol::Flier& flier : run.row.feat.crew) names.push_back(flier.name);
  return {{"run", run.row.run},
          {"names", std::move(names)},
          {"points", run.row.feat.points},
          {"mode", name_of(run.table.mode)},
          {"difficulty", name_of(run.table.difficulty)},
          {"daily", run.table.day ? Json(sim::date_text(*run.table.day)) : Json()},
          {"rules", run.edition.rules},
          {"stages", run.edition.stages},
          {"date", sim::date_text(run.row.ended)},
          {"replay_bytes", run.row.replay_bytes}};
}

}  // namespace

Result<std::string> list_scores(BoardStore& store, const std::string& part_of_name) {
  return store.list(part_of_name).map([](const std::vector<ListedRun>& runs) {
    Json list = Json::array();
    for (const ListedRun& run : runs) list.push_back(json_of_run(run));
    return text_of(list);
  });
}

Result<std::string> remove_score(BoardStore& store, const std::string& number) {
  const std::optional<RunNumber> run = parse_whole_number(number);
  if (!run) return fail("{:?} is not a run's number, as `scores` lists them", number);
  return store.remove(*run).and_then([&](bool was_there) -> Result<std::string> {
    if (!was_there) return fail("there is no run {}", *run);
    return fmt::format("removed run {} from the leaderboards", *run);
  });
}

}  // namespace wingmate::server
