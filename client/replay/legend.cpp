#include "client/replay/legend.hpp"

#include <fmt/ranges.h>

#include "client/replay/lists.hpp"

namespace wingmate::replay {
namespace {

struct Namer {
  std::vector<std::string_view> path;
  std::vector<ColumnLegend> columns;

  void enter(std::string_view name) { path.push_back(name); }
  void leave() { path.pop_back(); }
  ColumnLegend& add() { return columns.emplace_back(ColumnLegend{fmt::format("{}", fmt::join(path, "."))}); }

  void number(double /*value*/, const Measure& measure) {
    ColumnLegend& column = add();
    column.unit = measure.unit;
    column.glides = measure.error > 0;
  }
  void word(std::string_view /*word*/) { add(); }
  void choice(std::size_t /*index*/, Choices choices) { add().choices = {choices.begin(), choices.end()}; }
};

template <class Thing>
ListLegend name_columns(std::string_view list, const auto&... how) {
  Thing thing{};
  Namer namer;
  Visitor(namer).visit(thing, how...);
  return {std::string(list), std::move(namer.columns)};
}

}  // namespace

const Legend& own_legend() {
  static const Legend legend = [] {
    Legend lists{name_columns<Frame>("frame")};
    Frame frame;
    for_each_list(
        frame, [&]<class Thing>(std::string_view name, std::vector<Thing>& /*things*/, std::size_t /*most*/,
                                const auto&... how) { lists.push_back(name_columns<Thing>(name, how...)); });
    return lists;
  }();
  return legend;
}

}  // namespace wingmate::replay
