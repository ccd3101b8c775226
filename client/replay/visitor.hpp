// Takes the structs of a frame apart into numbers, words and choices, so that one description of each
// serves to name its fields, to write them and to read them.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "shared/core/vec2.hpp"

namespace wingmate::replay {

/// How a number is stored. It is clamped to this range, so that whatever a file holds is safe to draw.
struct Measure {
  double least = 0;
  double most = 0;
  double unit = 1;
  double error = 0;  ///< In units. Above 0, the number may stray that far, and glides between ticks.
};

inline constexpr Measure kFlag{0, 1};

/// The names of an enumeration's values, in its order. A file holds the names, so the order may change.
using Choices = std::span<const std::string_view>;

/// `Leaves` has `number(double&, Measure)`, `word(std::string_view&)` and `choice(std::size_t&, Choices)`,
/// any of which may change the value, and `enter(name)` and `leave()`, which come round each field.
template <class Leaves>
class Visitor {
 public:
  explicit Visitor(Leaves& leaves) : leaves_(leaves) {}

  void operator()(std::string_view name, auto& value, const auto&... how) {
    leaves_.enter(name);
    visit(value, how...);
    leaves_.leave();
  }

  void visit(bool& flag) { visit(flag, kFlag); }
  void visit(std::string_view& word) { leaves_.word(word); }

  template <class T>
  requires std::is_arithmetic_v<T>
  void visit(T& value, const Measure& measure) {
    auto number = static_cast<double>(value);
    leaves_.number(number, measure);
    value = static_cast<T>(number);
  }

  template <class T>
  requires std::is_scalar_v<T>
  void visit(T& value, Choices choices) {
    auto index = static_cast<std::size_t>(value);
    leaves_.choice(index, choices);
    value = static_cast<T>(index);
  }

  void visit(Vec2& point, const Measure& measure) {
    (*this)("x", point.x, measure);
    (*this)("y", point.y, measure);
  }

  template <class T, std::size_t Count>
  void visit(std::array<T, Count>& items, const auto&... how) {
    for (std::size_t i = 0; i < Count; ++i)
      (*this)(std::string_view("0123456789").substr(i, 1), items[i], how...);
  }

  /// What is absent is stored as its default, so that every thing of a list has the same fields.
  template <class T>
  void visit(std::optional<T>& value, const auto&... how) {
    bool present = value.has_value();
    (*this)("present", present);
    visit(value ? *value : value.emplace(T{}), how...);
    if (!present) value.reset();
  }

  template <class T>
  requires std::is_class_v<T>
  void visit(T& thing) { describe(*this, thing); }

 private:
  Leaves& leaves_;
};

}  // namespace wingmate::replay
