// A BulletML file, read and checked: a tree of known elements with its references resolved.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "shared/pattern/formula.hpp"

namespace wingmate::pattern {

/// How deep elements may nest, within the file and again once references are followed.
inline constexpr std::size_t kDeepestNesting = 200;
inline constexpr std::size_t kMostTopActions = 64;

enum class Tag : std::uint8_t {
  Bulletml,
  Bullet,
  Action,
  Fire,
  BulletRef,
  ActionRef,
  FireRef,
  Repeat,
  ChangeDirection,
  ChangeSpeed,
  Accel,
  Vanish,
  Wait,
  Times,
  Term,
  Param,
  Direction,
  Speed,
  Horizontal,
  Vertical,
};

/// The `type` attribute of a direction, a speed or an acceleration.
enum class Mode : std::uint8_t { Absolute, Relative, Sequence, Aim };

struct Element {
  Tag tag = Tag::Bulletml;
  Mode mode = Mode::Absolute;
  std::size_t line = 0;
  std::string label;
  Formula formula;
  std::vector<const Element*> children;
  const Element* referent = nullptr;  ///< What a reference names.
  std::size_t parameters = 0;         ///< The highest N of any $N within.

  /// The first child with that tag, or null.
  [[nodiscard]] const Element* child(Tag wanted) const;
};

struct Document {
  std::deque<Element> elements;  ///< In the file's order. They point at each other, so never copy this.
  std::vector<const Element*> tops;
  bool horizontal = false;
};

/// Thrown from deep in the tree. `compile` turns it into a value.
struct Mistake {
  std::size_t line;
  std::string cause;
};

/// Throws a Mistake.
[[nodiscard]] Document read_document(std::string_view xml);

}  // namespace wingmate::pattern
