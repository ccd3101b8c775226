// Another program, started without a shell, with pipes to and from it. Browsers have none.
#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "shared/core/result.hpp"

namespace wingmate {

/// The file of the program that is running, or the one that an upgrade has since put in its place.
[[nodiscard]] std::filesystem::path own_program();

/// One thread may be in `read` while another makes the other calls.
class Child {
 public:
  enum class Priority : std::uint8_t { Usual, Low };

  /// The first word is a path, or a name to find on the PATH. Each of the others arrives just as it is.
  [[nodiscard]] static Result<Child> start(const std::vector<std::string>& words,
                                           Priority priority = Priority::Usual);

  Child(Child&&) noexcept;
  /// Kills it, if it still runs.
  ~Child();

  /// Waits until its input has taken them all. False if it no longer reads, given `prepare_process`.
  [[nodiscard]] bool write(std::span<const std::byte> bytes);
  /// Waits for some of its standard output or error. Empty once it has closed both.
  [[nodiscard]] std::string read();
  /// Closes its input, and waits for it to end. The error says how, if not with a status of 0.
  [[nodiscard]] Result<> wait();
  /// Returns once it is gone.
  void kill();

 private:
  struct State;

  explicit Child(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace wingmate
