// A versioned TOML file of the player's, which nothing may ever cost them.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "shared/content/toml_value.hpp"

namespace wingmate::app {

/// `text` as a TOML string.
[[nodiscard]] std::string toml_quoted(std::string_view text);

class KeptFile {
 public:
  using Reader = std::function<void(const content::TomlValue&)>;

  KeptFile(Result<std::filesystem::path> path, int version) : path_(std::move(path)), version_(version) {}

  /// Calls `read` if there is a file. A damaged one is moved aside, and one from a newer game is left be.
  void load(const Reader& read);
  /// Loads, and then writes what `rewrite` gives, while other running copies wait. True if it was written.
  bool update(const Reader& read, const std::function<std::string()>& rewrite);

  /// What the player should be told, once each.
  [[nodiscard]] std::vector<std::string> take_problems() { return std::exchange(problems_, {}); }

 private:
  /// Fails if the file must not be written.
  Result<> read_or_set_aside(const Reader& read);
  bool under_lock(const std::function<Result<>()>& work);

  Result<std::filesystem::path> path_;
  int version_;
  std::vector<std::string> problems_;
  std::string last_failure_;
};

/// A value that lives in such a file. Changes are kept as functions and replayed on whatever the file
/// holds when it is saved, so two running copies never undo each other.
template <class Value>
class Kept {
 public:
  explicit Kept(Result<std::filesystem::path> path) : file_(std::move(path), Value::kVersion) {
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
    const auto merge = [this](const content::TomlValue& top) {
      value_ = Value::read(top);
      for (const auto& edit : unsaved_) edit(value_);
    };
    if (file_.update(merge, [this] { return value_.write(); })) unsaved_.clear();
  }

  [[nodiscard]] std::vector<std::string> take_problems() { return file_.take_problems(); }

 private:
  KeptFile file_;
  Value value_;
  std::vector<std::function<void(Value&)>> unsaved_;
  bool due_ = false;
};

}  // namespace wingmate::app
