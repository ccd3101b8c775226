#include "server/app/boards/query.hpp"

#include <charconv>
#include <chrono>
#include <utility>

#include "server/app/boards/names.hpp"

namespace wingmate::server {
namespace {

using protocol::BoardChoice;

/// The days from the start of 1970 to a date such as 2031-12-24.
std::optional<std::uint64_t> parse_date(std::string_view text) {
  using namespace std::chrono;
  if (text.size() != 10 || text[4] != '-' || text[7] != '-') return std::nullopt;
  const auto part = [&](std::size_t at, std::size_t digits) {
    return static_cast<int>(parse_whole_number(text.substr(at, digits)).value_or(0));
  };
  const year_month_day date = year{part(0, 4)} / part(5, 2) / part(8, 2);
  if (!date.ok() || date.year() < 1970y) return std::nullopt;
  return sys_days{date}.time_since_epoch().count();
}

/// "today", a date, or the day's number.
std::optional<sim::Day> parse_day(std::string_view text, sim::Day today) {
  if (text == "today") return today;
  const std::uint64_t day = parse_date(text).value_or(parse_whole_number(text).value_or(0));
  if (day == 0 || !std::in_range<sim::Day>(day)) return std::nullopt;
  return static_cast<sim::Day>(day);
}

bool take_parameter(BoardChoice& choice, std::string_view key, std::string_view value, sim::Day today) {
  const auto set = [](auto& field, const auto& found) {
    if (found) field = *found;
    return found.has_value();
  };
  const std::uint64_t number = parse_whole_number(value).value_or(UINT64_MAX);
  if (key == "mode") return set(choice.mode, named<sim::Mode>(value));
  if (key == "difficulty") return set(choice.difficulty, named<content::Difficulty>(value));
  if (key == "ships") {
    choice.two = number == 2;
    return number == 1 || number == 2;
  }
  if (key == "day") return set(choice.day, parse_day(value, today));
  if (key == "edition") {
    choice.edition = static_cast<std::uint32_t>(number);
    return std::in_range<std::uint32_t>(number);
  }
  return true;  // Sites that pass a link on add parameters of their own.
}

}  // namespace

std::string query_of(const BoardChoice& choice) {
  std::string query = fmt::format("?mode={}&difficulty={}&ships={}", name_of(choice.mode),
                                  name_of(choice.difficulty), choice.two ? 2 : 1);
  if (choice.day) query += fmt::format("&day={}", *choice.day);
  if (choice.edition != protocol::kPresentEdition) query += fmt::format("&edition={}", choice.edition);
  return query;
}

std::optional<std::uint64_t> parse_whole_number(std::string_view text) {
  std::uint64_t number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

std::optional<BoardChoice> choice_in_query(std::string_view query, sim::Day today) {
  BoardChoice choice;
  while (!query.empty()) {
    const std::string_view parameter = query.substr(0, query.find('&'));
    query.remove_prefix(std::min(parameter.size() + 1, query.size()));
    const std::size_t equals = parameter.find('=');
    if (!take_parameter(choice, parameter.substr(0, equals), parameter.substr(equals + 1), today))
      return std::nullopt;
  }
  if (choice.day) choice.mode = sim::Mode::Gauntlet;
  return choice;
}

}  // namespace wingmate::server
