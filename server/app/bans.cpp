#include "server/app/bans.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>

#include "shared/core/text.hpp"
#include "shared/transport/address_limits.hpp"

namespace wingmate::server {
namespace {

constexpr int kBansFormat = 1;
constexpr int kBusyMilliseconds = 5000;

std::filesystem::path bans_file(const std::filesystem::path& folder) { return folder / "bans.sqlite"; }

/// Calls `use` with the database and its format, which is 0 while it has no table.
template <class T>
Result<T> with_bans(const std::filesystem::path& folder, int mode, const auto& use) {
  const std::string file = bans_file(folder).string();
  try {
    SQLite::Database database(file, mode, kBusyMilliseconds);
    const int format = database.execAndGet("PRAGMA user_version").getInt();
    if (format > kBansFormat) return fail("the bans in {} are from a later release", file);
    return use(database, format);
  } catch (const SQLite::Exception& error) {
    return fail("the bans in {} cannot be used: {}", file, error.what());
  }
}

}  // namespace

Result<std::string> host_to_ban(std::string_view text) {
  std::string_view bare = trim(text);
  if (bare.ends_with("/64") && bare.find(':') != std::string_view::npos) bare.remove_suffix(3);
  if (bare.starts_with('[') && bare.ends_with(']')) bare = bare.substr(1, bare.size() - 2);
  const std::optional<Ip> ip = parse_ip(std::string(bare));
  // The system would take a slip such as 192.0.2 for 192.0.0.2.
  const bool is_exact = ip && (bare.find(':') != std::string_view::npos || ip_text(*ip) == bare);
  if (!is_exact) return fail("{:?} is not an IP address, such as 203.0.113.7 or 2001:db8::1", text);
  return transport::Household(*ip).text();
}

Result<std::set<std::string>> read_bans(const std::filesystem::path& folder) {
  if (std::error_code unreadable; !std::filesystem::exists(bans_file(folder), unreadable)) return {};
  // Not read-only: after a crash SQLite must be able to roll its journal back.
  return with_bans<std::set<std::string>>(
      folder, SQLite::OPEN_READWRITE, [](SQLite::Database& database, int format) {
        std::set<std::string> hosts;
        if (format == 0) return hosts;
        for (SQLite::Statement rows(database, "SELECT host FROM bans"); rows.executeStep();)
          hosts.insert(rows.getColumn(0).getString());
        return hosts;
      });
}

Result<bool> store_ban(const std::filesystem::path& folder, const std::string& host, bool banned) {
  std::error_code reported_below;
  std::filesystem::create_directories(folder, reported_below);
  const int mode = SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE;
  return with_bans<bool>(folder, mode, [&](SQLite::Database& database, int /*format*/) {
    SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
    database.exec(fmt::format(
        "CREATE TABLE IF NOT EXISTS bans (host TEXT PRIMARY KEY, since TEXT DEFAULT CURRENT_TIMESTAMP);"
        "PRAGMA user_version = {}",
        kBansFormat));
    SQLite::Statement change(database, banned ? "INSERT OR IGNORE INTO bans (host) VALUES (?)"
                                              : "DELETE FROM bans WHERE host = ?");
    change.bind(1, host);
    const bool changed = change.exec() > 0;
    transaction.commit();
    return changed;
  });
}

}  // namespace wingmate::server
