// The tables in the leaderboards' file, and what the store's own sources share to use them.
#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>

#include "server/app/boards/store.hpp"

namespace wingmate::server {

/// Makes the file if it is missing. Throws if it cannot be used.
[[nodiscard]] std::unique_ptr<SQLite::Database> open_boards(const std::filesystem::path& file);

[[nodiscard]] std::string describe_failure(const std::filesystem::path& file, const std::exception& error);

/// Values reach SQL only through this, and so stay values.
[[nodiscard]] SQLite::Statement sql(SQLite::Database& database, const std::string& text,
                                    const auto&... values) {
  SQLite::Statement statement(database, text);
  [[maybe_unused]] int place = 0;
  [[maybe_unused]] const auto bind = [&]<class Value>(const Value& value) {
    if constexpr (std::integral<Value>) {
      statement.bind(++place, static_cast<std::int64_t>(value));
    } else if constexpr (std::convertible_to<Value, ByteView>) {
      statement.bind(++place, value.data(), static_cast<int>(value.size()));
    } else {
      statement.bind(++place, std::string(value));
    }
  };
  (bind(values), ...);
  return statement;
}

/// The first column of the first row, or 0 if there is none.
[[nodiscard]] inline std::int64_t number_from(SQLite::Statement query) {
  return query.executeStep() ? query.getColumn(0).getInt64() : 0;
}

/// 0 if there is no such one yet.
[[nodiscard]] std::int64_t find_edition(SQLite::Database& database, const protocol::Edition& edition);
[[nodiscard]] std::int64_t find_board(SQLite::Database& database, std::int64_t edition,
                                      const protocol::BoardChoice& choice);

template <class T>
Result<T> BoardStore::with_database(const auto& use) {
  try {
    if (!database_) database_ = open_boards(file_);
    return use(*database_);
  } catch (const std::runtime_error& error) {
    database_.reset();
    return tl::unexpected(describe_failure(file_, error));
  }
}

}  // namespace wingmate::server
