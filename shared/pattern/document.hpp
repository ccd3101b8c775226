// A BulletML file, read and checked: a tree of known elements with its references resolved.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/pattern/formula.hpp"
#include "shared/pattern/grammar.hpp"
#include "shared/pattern/mistakes.hpp"

namespace wingmate::pattern {

/// How deep elements may nest, within the file and again once references are followed.
inline constexpr std::size_t kDeepestNesting = 200;
inline constexpr std::size_t kMostTopActions = 64;

/// The `type` attribute of a direction, a speed or an acceleration.
enum class Mode : std::uint8_t { Absolute, Relative, Sequence, Aim };

/// Why an element cannot run. As in libbulletml, that matters only if something would run it.
enum class Fault : std::uint8_t { None, NotACommand, LacksChild, LacksNumber, LacksLabel, UnknownLabel };

struct Element {
  Tag tag = Tag::Bulletml;
  Tag parent = Tag::Bulletml;
  Fault fault = Fault::None;
  Mode mode = Mode::Absolute;
  std::size_t line = 0;
  std::optional<std::string> label;
  Formula formula;
  std::vector<const Element*> children;  ///< Without those that libbulletml passes over.
  std::size_t command_count = 0;         ///< So many of the last children run one after another.
  const Element* referent = nullptr;     ///< What a reference names.
  std::size_t parameters = 0;            ///< The highest N of any $N within.

  /// The first child with that tag, or null.
  [[nodiscard]] const Element* child(Tag wanted) const;
  [[nodiscard]] std::span<const Element* const> commands() const {
    return std::span(children).last(command_count);
  }
};

struct Document {
  std::deque<Element> elements;  ///< In the file's order. They point at each other, so never copy this.
  std::vector<const Element*> tops;
  bool horizontal = false;
  bool has_bare_bullets = false;  ///< Some bullet stands among commands, with no <fire> of its own.
  bool has_parameter_zero = false;
};

/// Throws a Mistake.
[[nodiscard]] Document read_document(std::string_view xml, Warnings& warnings);

/// Puts an element's fault into words. This may compare its label with many others, so it is not quick.
[[nodiscard]] std::string describe_fault(const Document& document, const Element& element);

}  // namespace wingmate::pattern
