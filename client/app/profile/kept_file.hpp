// A versioned TOML file of the player's. No mistake, crash or second running copy loses what it holds.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "shared/content/toml_value.hpp"

namespace wingmate::app {

[[nodiscard]] inline std::string version_line(int version) { return fmt::format("version = {}\n", version); }

/// Who writes a file, which decides what becomes of its mistakes.
enum class Author : std::uint8_t {
  Player,  ///< The game changes single values, so mistakes stay where they are.
  Game,    ///< The game writes it afresh, after it has put a copy of a damaged one aside.
};

class KeptFile {
 public:
  struct Contents {
    std::string text;
    Result<std::vector<std::string>> mistakes;  ///< An error if none of the text could be read.

    [[nodiscard]] bool damaged() const { return !mistakes || !mistakes->empty(); }
  };

  using Reader = std::function<void(const content::TomlValue&)>;
  /// Gives the file's new text.
  using Writer = std::function<Result<std::string>(const Contents& old)>;

  KeptFile(Result<std::filesystem::path> path, int version, Author author)
      : path_(std::move(path)), version_(version), author_(author) {}

  /// Hands `read` the file without its mistakes, if there is a file and it is not from a newer game. Writes
  /// nothing.
  void load(const Reader& read);
  /// Reads the file again and then writes it, while other running copies wait. True if it is now up to date.
  bool update(const Reader& read, const Writer& write);

  /// What the player should be told, once each.
  [[nodiscard]] std::vector<std::string> take_problems() { return std::exchange(problems_, {}); }

 private:
  /// Fails if the file must not be written.
  [[nodiscard]] Result<Contents> open(const Reader& read) const;
  Result<> replace(const Contents& old, const Writer& write);
  void tell(const std::string& problem, std::string_view upshot);

  Result<std::filesystem::path> path_;
  int version_;
  Author author_;
  std::vector<std::string> problems_;
  std::set<std::string> told_;
};

/// A value that lives in such a file. Changes are kept as functions and replayed on whatever the file
/// holds when it is saved, so two running copies never undo each other.
template <class Value>
class Kept {
 public:
  explicit Kept(Result<std::filesystem::path> path)
      : file_(std::move(path), Value::kVersion, Value::kAuthor) {
    file_.load([this](const content::TomlValue& top) { value_ = Value::read(top); });
  }

  const Value& operator*() const { return value_; }
  const Value* operator->() const { return &value_; }

  void change(std::function<void(Value&)> edit) {
    edit(value_);
    unsaved_.push_back(std::move(edit));
    due_ = true;
  }

  /// Whether something has changed since the last attempt to save.
  [[nodiscard]] bool due() const { return due_; }

  /// After a failure the changes stay in force, and the next call tries them again.
  void save() {
    due_ = false;
    if (unsaved_.empty()) return;
    std::optional<Value> found;
    const auto read = [&](const content::TomlValue& top) { found = Value::read(top); };
    const auto write = [&](const KeptFile::Contents& old) -> Result<std::string> {
      // A file that is about to be written afresh may have lost, by damage, what the game still holds.
      if (found && (Value::kAuthor == Author::Player || !old.damaged())) {
        value_ = std::move(*found);
        for (const auto& edit : unsaved_) edit(value_);
      }
      if constexpr (Value::kAuthor == Author::Player) {
        return value_.write_into(old.text);
      } else {
        return version_line(Value::kVersion) + value_.write();
      }
    };
    if (file_.update(read, write)) unsaved_.clear();
  }

  [[nodiscard]] std::vector<std::string> take_problems() { return file_.take_problems(); }

 private:
  KeptFile file_;
  Value value_;
  std::vector<std::function<void(Value&)>> unsaved_;
  bool due_ = false;
};

}  // namespace wingmate::app
