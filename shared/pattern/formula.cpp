#include "shared/pattern/formula.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>

#include "shared/core/text.hpp"

// Emscripten's standard library reads only integers. Both of these round correctly, so they agree.
#ifdef __EMSCRIPTEN__
#include <fast_float/fast_float.h>
namespace decimals = fast_float;
#else
namespace decimals = std;
#endif

namespace wingmate::pattern {
namespace {

using Source = Operand::Source;

constexpr std::size_t kLongestExcerpt = 24;
constexpr std::string_view kNumberCharacters = "0123456789.";

bool is_constant(const Operand& operand) { return operand.source == Source::Nothing; }

/// The first temporary that is free while `operand` is still needed.
std::size_t free_after(const Operand& operand, std::size_t free) {
  return operand.source == Source::Temporary ? operand.index + 1 : free;
}

/// Joins two operands into one, but only where that rounds as the separate operations would: counts are
/// truncated, so the last bit decides how many bullets a ring has.
std::optional<Operand> fold(Op op, Operand a, Operand b) {
  if (is_constant(a) && is_constant(b)) {
    if (op == Op::Divide) return Operand{quotient(a.offset, b.offset)};
    if (op == Op::Remainder) return Operand{leftover(a.offset, b.offset)};
    return Operand{tamed(op == Op::Add ? a.offset + b.offset : a.offset * b.offset)};
  }
  if (is_constant(a)) std::swap(a, b);
  if (!is_constant(b) || a.offset != 0) return std::nullopt;
  if (op == Op::Add) return Operand{b.offset, a.scale, a.source, a.index};
  if (op == Op::Multiply && std::abs(a.scale) == 1) return Operand{0, a.scale * b.offset, a.source, a.index};
  return std::nullopt;
}

/// Recursive descent. Each rule takes the first temporary that it may use.
class FormulaParser {
 public:
  explicit FormulaParser(std::string_view text) : rest_(text) { skip(0); }

  Result<Formula> parse() && {
    formula_.result = sum(0);
    if (!rest_.empty()) expected("an operator");
    if (!error_.empty()) return fail("{}", error_);
    return std::move(formula_);
  }

 private:
  Operand sum(std::size_t free) {
    Operand left = product(free);
    while (const char sign = take("+-")) {
      const Operand right = product(free_after(left, free));
      left = combine(Op::Add, left, sign == '-' ? negated(right) : right, free);
    }
    return left;
  }

  Operand product(std::size_t free) {
    Operand left = factor(free);
    while (const char sign = take("*/%")) {
      const Op op = sign == '*' ? Op::Multiply : sign == '/' ? Op::Divide : Op::Remainder;
      left = combine(op, left, factor(free_after(left, free)), free);
    }
    return left;
  }

  Operand factor(std::size_t free) {
    const char opening = take("+-(");
    if (opening == 0) return rest_.starts_with('$') ? variable(free) : number();
    if (++depth_ > kDeepestFormula) return give_up(fmt::format("it is nested over {} deep", kDeepestFormula));
    const Operand inner = opening == '(' ? sum(free) : factor(free);
    if (opening == '(' && take(")") == 0) return expected("\")\"");
    --depth_;
    return opening == '-' ? negated(inner) : inner;
  }

  Operand number() {
    if (rest_.find_first_of(kNumberCharacters) != 0) return expected("a number, a $variable or \"(\"");
    double value = 0;
    const auto [end, error] = decimals::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc{}) return expected("a number of a usual size");
    const std::size_t read = end - rest_.data();
    const std::string_view written = rest_.substr(0, rest_.find_first_not_of(kNumberCharacters, read));
    if (written.size() > read && formula_.oddity.empty()) {
      formula_.oddity = fmt::format("\"{}\" is read as {}", printable(written, kLongestExcerpt), value);
    }
    skip(written.size());
    return {tamed(value)};
  }

  Operand variable(std::size_t free) {
    const std::string_view name = rest_.substr(0, rest_.find_first_of(" \t\r\n\f\v+-*/%()"));
    skip(name.size());
    if (name == "$rank") return {0, 1, Source::Rank};
    if (name == "$rand") {
      formula_.steps.push_back({Op::Rand, free, {}});
      return {0, 1, Source::Temporary, free};
    }
    if (name.size() == 2 && (name[1] < '1' || name[1] > '9')) return parameter_zero(name);
    std::size_t place = 0;
    const char* const end = name.data() + name.size();
    if (std::from_chars(name.data() + 1, end, place).ptr != end || name.size() == 1) {
      constexpr std::array<std::string_view, 3> kNames{"$rank", "$rand", "$1"};
      return give_up(fmt::format("unknown variable \"{}\"{}", printable(name, kLongestExcerpt),
                                 suggestion(name, kNames)));
    }
    if (place < 1 || place > kMostParameters) {
      return give_up(fmt::format("parameters run from $1 to ${}", kMostParameters));
    }
    formula_.parameters = std::max(formula_.parameters, place);
    return {0, 1, Source::Parameter, place};
  }

  /// libbulletml reads one character after the `$`, and takes it for 0 if it is no digit.
  Operand parameter_zero(std::string_view name) {
    if (formula_.oddity.empty()) {
      formula_.oddity = fmt::format("\"{}\" is no parameter, since they start at $1", printable(name, 2));
    }
    formula_.has_parameter_zero = true;
    return {0, 1, Source::Parameter, 0};
  }

  Operand combine(Op op, Operand left, Operand right, std::size_t free) {
    if (const std::optional<Operand> folded = fold(op, left, right)) return *folded;
    const bool commutes = op == Op::Add || op == Op::Multiply;
    if (commutes && left.source != Source::Temporary) std::swap(left, right);
    const bool in_place = left.source == Source::Temporary;
    const std::size_t temporary = in_place ? left.index : free_after(right, free);
    if (!in_place || left.offset != 0 || left.scale != 1)
      formula_.steps.push_back({Op::Load, temporary, left});
    formula_.steps.push_back({op, temporary, right});
    return {0, 1, Source::Temporary, temporary};
  }

  /// Consumes and returns the next character if it is one of `signs`; else returns 0.
  char take(std::string_view signs) {
    if (rest_.empty() || signs.find(rest_.front()) == std::string_view::npos) return 0;
    const char sign = rest_.front();
    skip(1);
    return sign;
  }

  void skip(std::size_t count) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n\f\v", count), rest_.size()));
  }

  Operand expected(std::string_view what) {
    if (rest_.empty()) return give_up(fmt::format("expected {} at the end", what));
    return give_up(fmt::format("expected {} at \"{}\"", what, printable(rest_, kLongestExcerpt)));
  }

  /// Keeps the first error and drops the rest of the text, which ends every rule.
  Operand give_up(std::string cause) {
    if (error_.empty()) error_ = std::move(cause);
    rest_ = {};
    return {};
  }

  std::string_view rest_;
  std::size_t depth_ = 0;
  Formula formula_;
  std::string error_;
};

}  // namespace

Result<Formula> parse_formula(std::string_view text) { return FormulaParser(text).parse(); }

}  // namespace wingmate::pattern
