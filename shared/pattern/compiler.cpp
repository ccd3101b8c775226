#include "shared/pattern/compiler.hpp"

#include <array>
#include <map>

#include "shared/pattern/document.hpp"

namespace wingmate::pattern {
namespace {

/// libbulletml's value for a parameter that was not passed.
constexpr Operand kMissingParameter{1};
constexpr Operand kDefaultSpeed{1};
constexpr double kHorizontalTurnDegrees = -90;

// In the order of Mode.
constexpr std::array kDirectionOps{Op::DirectionAbsolute, Op::DirectionRelative, Op::DirectionSequence,
                                   Op::DirectionAim};
constexpr std::array kSpeedOps{Op::SpeedAbsolute, Op::SpeedRelative, Op::SpeedSequence};
constexpr std::array kRampOps{Op::RampTo, Op::RampBy, Op::RampEachTick};

/// Where a piece of code finds things, as slot numbers. Passing it by value frees slots on the way out.
struct Scope {
  std::size_t parameters = 0;  ///< The slot of $1.
  std::size_t free = 0;        ///< The first that is not in use.
  std::size_t depth = 0;
};

class Compiler {
 public:
  explicit Compiler(const Document& document) : document_(document) {}

  Program compile() && {
    name_bullets();
    for (const Element* top : document_.tops) program_.tops.push_back(top_routine(*top));
    // A bullet's script may fire bullets not met before, so the list grows on the way.
    for (std::size_t done = 0; done < bullets_.size(); ++done) {
      const Routine routine = bullet_routine(*bullets_[done]);
      program_.shots[done].routine = routine;
    }
    return std::move(program_);
  }

 private:
  /// An action that is being written out, and which a recursive reference therefore jumps to.
  struct OpenAction {
    const Element* action;
    std::uint32_t entry;
    std::size_t parameters;
  };

  void name_bullets() {
    for (const Element& element : document_.elements) {
      if (element.tag == Tag::Bullet && labels_.try_emplace(element.label, labels_.size()).second) {
        program_.bullet_labels.push_back(element.label);
      }
    }
  }

  Routine top_routine(const Element& action) {
    const std::uint32_t entry = here();
    line_ = action.line;
    slots_ = 0;
    call(action, pass({}, action.parameters, {}));
    emit(Op::End);
    return {entry, 0, static_cast<std::uint8_t>(slots_)};
  }

  Routine bullet_routine(const Element& bullet) {
    const std::uint32_t entry = here();
    std::size_t parameters = 0;
    slots_ = 0;
    // libbulletml runs a bullet's <action>s before its <actionRef>s, whatever their order in the file.
    for (const Tag tag : {Tag::Action, Tag::ActionRef}) {
      for (const Element* action : bullet.children) {
        if (action->tag != tag) continue;
        if (here() != entry) emit(Op::NextAction);
        parameters = std::max(parameters, action->parameters);
        command(*action, {.free = bullet.parameters});
      }
    }
    if (here() == entry) return {};
    emit(Op::End);
    return {entry, static_cast<std::uint8_t>(parameters),
            static_cast<std::uint8_t>(std::max(slots_, parameters))};
  }

  void command(const Element& element, Scope scope) {
    line_ = element.line;
    if (++scope.depth > kDeepestNesting) {
      throw Mistake{line_, fmt::format("actions and references are nested over {} deep", kDeepestNesting)};
    }
    switch (element.tag) {
      case Tag::Action:
        // An empty action still takes its turn among a bullet's actions.
        if (element.children.empty()) emit(Op::Wait);
        for (const Element* inner : element.children) command(*inner, scope);
        return;
      case Tag::ActionRef:
        return call(*element.referent, enter(element, scope));
      case Tag::Fire:
        return fire(element, scope);
      case Tag::FireRef:
        return fire(*element.referent, enter(element, scope));
      case Tag::Repeat:
        return repeat(element, scope);
      case Tag::ChangeDirection:
        return change(element, Tag::Direction, scope);
      case Tag::ChangeSpeed:
        return change(element, Tag::Speed, scope);
      case Tag::Accel:
        return accelerate(element, scope);
      case Tag::Wait:
        slots_ = std::max(slots_, scope.free);
        return emit(Op::Wait, evaluate(element, scope), scope);
      default:
        return emit(Op::Vanish);
    }
  }

  /// Evaluates arguments into fresh slots, and returns the scope in which they are $1, $2 and so on.
  Scope pass(const std::vector<const Element*>& arguments, std::size_t count, Scope scope) {
    const std::size_t first = scope.free;
    for (std::size_t i = 0; i < count; ++i) {
      keep(i < arguments.size() ? evaluate(*arguments[i], scope) : kMissingParameter, scope);
    }
    return {first, scope.free, scope.depth};
  }

  Scope enter(const Element& reference, Scope scope) {
    return pass(reference.children, reference.referent->parameters, scope);
  }

  void call(const Element& action, Scope scope) {
    for (const OpenAction& open : open_) {
      if (open.action != &action) continue;
      for (std::size_t i = 0; i < action.parameters; ++i) {
        emit(Op::Load, {0, 1, Operand::Source::Parameter, i}, scope, open.parameters + i);
      }
      return emit(Op::Jump, {}, scope, 0, open.entry);
    }
    open_.push_back({&action, here(), scope.parameters});
    command(action, scope);
    open_.pop_back();
  }

  void repeat(const Element& element, Scope scope) {
    const std::size_t counter = keep(evaluate(*element.child(Tag::Times), scope), scope);
    const std::uint32_t start = here();
    for (const Element* inner : element.children) {
      if (inner->tag != Tag::Times) command(*inner, scope);
    }
    emit(Op::Loop, {}, scope, counter, start);
  }

  void fire(const Element& element, Scope scope) {
    const Element* reference = element.child(Tag::BulletRef);
    const Element& bullet = reference != nullptr ? *reference->referent : *element.child(Tag::Bullet);
    const Scope inner = reference != nullptr ? enter(*reference, scope) : scope;
    scope.free = inner.free;

    const auto [known, is_new] = shots_.try_emplace(&bullet);
    KnownShot& shot = known->second;
    if (is_new) {
      shot = {static_cast<std::uint32_t>(bullets_.size()), bullet.child(Tag::Direction),
              bullet.child(Tag::Speed)};
      bullets_.push_back(&bullet);
      program_.shots.push_back({labels_.at(bullet.label)});
    }
    // Where both give a value the bullet's wins, but a `sequence` in it counts from the fire's.
    const Element* direction = element.child(Tag::Direction);
    const Element* speed = element.child(Tag::Speed);
    for (const Element* choice : {direction, speed}) choose(choice, scope);
    for (const Element* choice : {shot.direction, shot.speed}) choose(choice, inner);
    if (direction == nullptr && shot.direction == nullptr) emit(Op::DirectionDefault);
    if (speed == nullptr && shot.speed == nullptr) emit(Op::SpeedAbsolute, kDefaultSpeed);
    emit(Op::Fire, {}, inner, inner.parameters, shot.number);
  }

  /// Writes out a <direction> or a <speed>, if there is one.
  void choose(const Element* choice, Scope scope) {
    if (choice == nullptr) return;
    const auto mode = static_cast<std::size_t>(choice->mode);
    const Op op = choice->tag == Tag::Direction ? kDirectionOps.at(mode) : kSpeedOps.at(mode);
    Operand value = evaluate(*choice, scope);
    if (op == Op::DirectionAbsolute && document_.horizontal) value.offset += kHorizontalTurnDegrees;
    emit(op, value, scope);
  }

  void change(const Element& element, Tag what, Scope scope) {
    const Element& goal = *element.child(what);
    const Element& term = *element.child(Tag::Term);
    const bool turns = what == Tag::Direction;
    const Control control = turns ? Control::Direction : Control::Speed;
    if (goal.mode == Mode::Sequence) {
      const std::size_t ticks = keep(evaluate(term, scope), scope);
      emit(Op::RampEachTick, evaluate(goal, scope), scope, ticks,
           turns ? Control::Direction : Control::Speed);
    } else {
      choose(&goal, scope);
      emit(turns ? Op::TurnToward : Op::ReachSpeed, evaluate(term, scope), scope, 0, control);
    }
  }

  void accelerate(const Element& element, Scope scope) {
    const std::size_t ticks = keep(evaluate(*element.child(Tag::Term), scope), scope);
    for (const Element* axis : element.children) {
      if (axis->tag == Tag::Term) continue;
      const bool sideways = (axis->tag == Tag::Horizontal) != document_.horizontal;
      const Operand value = evaluate(*axis, scope);
      emit(kRampOps.at(static_cast<std::size_t>(axis->mode)),
           document_.horizontal && !sideways ? negated(value) : value, scope, ticks,
           sideways ? DriftX : DriftY);
    }
  }

  /// The operand is good until the next formula is evaluated in the same scope.
  Operand evaluate(const Element& element, Scope scope) {
    for (const Formula::Step& step : element.formula.steps) {
      emit(step.op, step.operand, scope, scope.free + step.temporary);
    }
    return element.formula.result;
  }

  /// Puts a value in a slot of its own, and returns which.
  std::size_t keep(Operand value, Scope& scope) {
    emit(Op::Load, value, scope, scope.free);
    return scope.free++;
  }

  void emit(Op op, Operand value = {}, Scope scope = {}, std::size_t target = 0, std::uint32_t argument = 0) {
    if (here() == kMostInstructions) {
      throw Mistake{line_, fmt::format("the pattern is too large: with its references written out it has "
                                       "over {} instructions",
                                       kMostInstructions)};
    }
    program_.code.push_back(
        {op, register_of(target), source_of(value, scope), argument, value.offset, value.scale});
  }

  [[nodiscard]] Register source_of(const Operand& value, Scope scope) const {
    if (value.source == Operand::Source::Parameter) return register_of(scope.parameters + value.index);
    if (value.source == Operand::Source::Temporary) return register_of(scope.free + value.index);
    return value.source == Operand::Source::Rank ? kRankRegister : kZeroRegister;
  }

  [[nodiscard]] Register register_of(std::size_t slot) const {
    if (slot >= kMostSlots) {
      throw Mistake{line_, fmt::format("over {} parameters and repeats are in use at once", kMostSlots)};
    }
    return kFirstSlot + slot;
  }

  [[nodiscard]] std::uint32_t here() const { return program_.code.size(); }

  /// A <bullet> that something fires. Its children are looked up once, since it may have very many.
  struct KnownShot {
    std::uint32_t number = 0;
    const Element* direction = nullptr;
    const Element* speed = nullptr;
  };

  const Document& document_;
  Program program_;
  std::map<std::string_view, std::uint32_t> labels_{{"", 0}};
  std::map<const Element*, KnownShot> shots_;
  std::vector<const Element*> bullets_;  ///< By shot number.
  std::vector<OpenAction> open_;
  std::size_t slots_ = 0;  ///< The most that the current routine holds across a wait.
  std::size_t line_ = 1;
};

}  // namespace

Result<Program> compile(std::string_view xml, std::string_view file_name) {
  if (xml.size() > kMostPatternBytes) {
    return fail("{}:1: the file is larger than {} bytes", file_name, kMostPatternBytes);
  }
  try {
    return Compiler(read_document(xml)).compile();
  } catch (const Mistake& mistake) {
    return fail("{}:{}: {}", file_name, mistake.line, mistake.cause);
  }
}

}  // namespace wingmate::pattern
