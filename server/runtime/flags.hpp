// What the three programs' command lines share: exit statuses, ranges, and the flags that mean the same in
// each.
#pragma once

#include <CLI/CLI.hpp>

#include <filesystem>
#include <optional>

#include "server/runtime/game.hpp"
#include "shared/transport/server_endpoint.hpp"

namespace wingmate::server {

inline constexpr int kFailed = 1;
inline constexpr int kWrongUsage = 2;

/// The range of a number, which holds in a file and on a command line alike.
template <class T>
struct Bounds {
  T least;
  T most;
};

inline constexpr Bounds<int> kPorts{0, 65535};
inline constexpr Bounds<std::uint32_t> kSeeds{0, UINT32_MAX};
inline constexpr Bounds<float> kRanks{0, 1};
inline constexpr Bounds<double> kRunSeconds{0, 1e7};

/// Unlike CLI::Range, this refuses "nan".
[[nodiscard]] CLI::Validator between(double least, double most);

/// The place of `name` among `names`, in any letter case. Any other is a usage error of `flag`.
[[nodiscard]] std::size_t choose(const char* flag, const std::string& name,
                                 std::span<const std::string_view> names);

/// The ship that --ship names, among the game's own. Any other is a usage error.
[[nodiscard]] sim::ShipKind choose_ship(const std::string& name);
/// The same, among those that a game offers if it starts at `stage`.
[[nodiscard]] sim::ShipKind choose_ship(const std::string& name, const content::Content& content,
                                        std::uint32_t stage);

/// Like every flag here, it leaves its field as it was if it is not given.
template <class Field, class T>
void add_number_flag(CLI::App& app, const char* name, Field& field, Bounds<T> bounds, const char* help) {
  CLI::Option* flag = app.add_option_function<T>(
      name, [&field](T value) { field = value; }, help);
  flag->check(between(bounds.least, bounds.most));
  if constexpr (std::is_arithmetic_v<Field>) flag->default_str(fmt::format("{}", field));
}

CLI::Option* add_file_flag(CLI::App& app, const char* name, std::filesystem::path& field, const char* help);
void add_password_flag(CLI::App& app, std::filesystem::path& file);
/// --bind and --port.
void add_listen_flags(CLI::App& app, transport::ListenOptions& options);
/// --seed, --stage, --barrage, --pack, --stages-folder, --difficulty, --mode, --rank and --endless.
void add_game_flags(CLI::App& app, GameFlags& flags);

/// Gives the status to exit with if the program has nothing more to do: help or a usage error was printed.
[[nodiscard]] std::optional<int> parse_flags(CLI::App& app, int argc, const char* const* argv);

}  // namespace wingmate::server
