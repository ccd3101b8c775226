#include "shared/pattern/compiler.hpp"

#include <array>
#include <map>

#include "shared/pattern/document.hpp"

namespace wingmate::pattern {
namespace {

constexpr std::size_t kMostWarnings = 100;
/// libbulletml's value for a parameter that was not passed.
constexpr Operand kMissingParameter{1};
constexpr Operand kDefaultSpeed{1};
constexpr std::array kShotControls{Control::Direction, Control::Speed};
constexpr double kHorizontalTurnDegrees = -90;

// In the order of Mode.
constexpr std::array kDirectionOps{Op::DirectionAbsolute, Op::DirectionRelative, Op::DirectionSequence,
                                   Op::DirectionAim};
constexpr std::array kSpeedOps{Op::SpeedAbsolute, Op::SpeedRelative, Op::SpeedSequence};
constexpr std::array kRampOps{Op::RampTo, Op::RampBy, Op::RampEachTick};

/// Where a piece of code finds things, as slot numbers. Passing it by value frees slots on the way out.
struct Scope {
  std::size_t parameters = 0;  ///< The slot of the first parameter.
  std::size_t free = 0;        ///< The first that is not in use.
  std::size_t depth = 0;
};

class Compiler {
 public:
  explicit Compiler(const Document& document)
      : document_(document), first_parameter_(document.has_parameter_zero ? 0 : 1) {}

  Program compile() && {
    name_bullets();
    for (const Element* top : document_.tops) program_.tops.push_back(top_routine(*top));
    // A bullet's script may fire bullets not met before, so the list grows on the way.
    for (std::size_t done = 0; done < bullets_.size(); ++done) {
      const Routine routine = bullet_routine(*bullets_[done]);
      program_.shots[done].routine = routine;
    }
    program_.code.shrink_to_fit();
    return std::move(program_);
  }

 private:
  /// An action or a fire that is being written out, and which a recursive reference therefore jumps to.
  struct OpenAction {
    const Element* action;
    std::uint32_t entry;
    std::size_t parameters;
  };

  /// A <bullet> that something fires. Its children are looked up once, since it may have very many.
  struct KnownShot {
    std::uint32_t number = 0;
    const Element* direction = nullptr;
    const Element* speed = nullptr;
  };

  void name_bullets() {
    for (const Element& element : document_.elements) {
      if (element.tag != Tag::Bullet || !element.label) continue;
      if (labels_.try_emplace(*element.label, labels_.size()).second) {
        program_.bullet_labels.push_back(*element.label);
      }
    }
  }

  Routine top_routine(const Element& action) {
    const std::uint32_t entry = here();
    line_ = action.line;
    call(action, pass({}, action, begin_routine({})));
    emit(Op::End);
    return {entry, 0, static_cast<std::uint8_t>(slots_)};
  }

  Routine bullet_routine(const Element& bullet) {
    if (bullet.child(Tag::Action) == nullptr && bullet.child(Tag::ActionRef) == nullptr) return {};
    const std::uint32_t entry = here();
    const Scope scope = begin_routine({.free = parameter_count(bullet)});
    const std::uint32_t first_action = here();
    std::size_t parameters = 0;
    // libbulletml runs a bullet's <action>s before its <actionRef>s, whatever their order in the file.
    for (const Tag tag : {Tag::Action, Tag::ActionRef}) {
      for (const Element* action : bullet.children) {
        if (action->tag != tag) continue;
        if (here() != first_action) emit(Op::NextAction);
        parameters = std::max(parameters, parameter_count(*action));
        command(*action, scope);
      }
    }
    emit(Op::End);
    return {entry, static_cast<std::uint8_t>(parameters),
            static_cast<std::uint8_t>(std::max(slots_, parameters))};
  }

  /// Only a pattern with bare bullets pays for remembering each script's last shot.
  Scope begin_routine(Scope scope) {
    slots_ = 0;
    if (!document_.has_bare_bullets) return scope;
    for (const Control control : kShotControls) last_shot_.at(control) = keep({kNoShotYet}, scope);
    slots_ = scope.free;
    return scope;
  }

  void command(const Element& element, Scope scope) {
    line_ = element.line;
    require_sound(element);
    add_weight();
    if (++scope.depth > kDeepestNesting) {
      throw Mistake{line_, fmt::format("actions and references are nested over {} deep", kDeepestNesting)};
    }
    switch (element.tag) {
      case Tag::Action:
        // An empty action still takes its turn among a bullet's actions.
        if (element.children.empty()) emit(Op::Wait);
        return commands(element, scope);
      case Tag::ActionRef:
      case Tag::FireRef:
        return call(*element.referent, enter(element, scope));
      case Tag::Fire:
        return fire(element, scope);
      case Tag::Bullet:
      case Tag::BulletRef:
        return shoot(element, nullptr, scope);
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

  void commands(const Element& parent, Scope scope) {
    for (const Element* inner : parent.commands()) command(*inner, scope);
  }

  [[nodiscard]] std::size_t parameter_count(const Element& element) const {
    return element.parameters + 1 - first_parameter_;
  }

  /// Evaluates arguments into fresh slots, and returns the scope in which they are $1, $2 and so on.
  Scope pass(const std::vector<const Element*>& arguments, const Element& receiver, Scope scope) {
    const std::size_t first = scope.free;
    if (first_parameter_ == 0) keep(arguments.empty() ? kMissingParameter : Operand{0}, scope);
    for (std::size_t i = 0; i < receiver.parameters; ++i) {
      keep(i < arguments.size() ? evaluate(*arguments[i], scope) : kMissingParameter, scope);
    }
    return {first, scope.free, scope.depth};
  }

  Scope enter(const Element& reference, Scope scope) {
    return pass(reference.children, *reference.referent, scope);
  }

  void call(const Element& action, Scope scope) {
    for (const OpenAction& open : open_) {
      if (open.action != &action) continue;
      for (std::size_t i = 0; i < parameter_count(action); ++i) {
        emit(Op::Load, {0, 1, Operand::Source::Parameter, first_parameter_ + i}, scope, open.parameters + i);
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
    commands(element, scope);
    emit(Op::Loop, {}, scope, counter, start);
  }

  void fire(const Element& element, Scope scope) {
    const Element* bullet = element.child(Tag::Bullet);
    shoot(bullet != nullptr ? *bullet : *element.child(Tag::BulletRef), &element, scope);
    commands(element, scope);
  }

  /// `what` is a <bullet> or a <bulletRef>. Without a `fire`, what it leaves out is as in the last shot.
  void shoot(const Element& what, const Element* fire, Scope scope) {
    require_sound(what);
    const bool is_reference = what.tag == Tag::BulletRef;
    const Scope inner = is_reference ? enter(what, scope) : scope;
    const KnownShot& shot = shot_of(is_reference ? *what.referent : what);
    scope.free = inner.free;

    // Where both give a value the bullet's wins, but a `sequence` in it counts from the fire's.
    const Element* direction = fire != nullptr ? fire->child(Tag::Direction) : nullptr;
    const Element* speed = fire != nullptr ? fire->child(Tag::Speed) : nullptr;
    for (const Element* choice : {direction, speed}) choose(choice, scope);
    for (const Element* choice : {shot.direction, shot.speed}) choose(choice, inner);

    const std::array left_out{direction == nullptr && shot.direction == nullptr,
                              speed == nullptr && shot.speed == nullptr};
    const auto borrows = [&](Control control) { return fire == nullptr && left_out.at(control); };
    for (const Control control : kShotControls) {
      if (borrows(control)) {
        emit(Op::Exchange, {}, {}, last_shot_.at(control), control);
      } else if (left_out.at(control)) {
        control == Control::Speed ? emit(Op::SpeedAbsolute, kDefaultSpeed) : emit(Op::DirectionDefault);
      }
    }
    emit(Op::Fire, {}, inner, inner.parameters, shot.number);
    if (!document_.has_bare_bullets) return;
    for (const Control control : kShotControls) {
      emit(borrows(control) ? Op::Exchange : Op::Remember, {}, {}, last_shot_.at(control), control);
    }
  }

  const KnownShot& shot_of(const Element& bullet) {
    const auto [known, is_new] = shots_.try_emplace(&bullet);
    if (is_new) {
      known->second = {static_cast<std::uint32_t>(bullets_.size()), bullet.child(Tag::Direction),
                       bullet.child(Tag::Speed)};
      bullets_.push_back(&bullet);
      program_.shots.push_back({labels_.at(bullet.label.value_or(""))});
    }
    return known->second;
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
      emit(Op::RampEachTick, evaluate(goal, scope), scope, ticks, control);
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
    require_sound(element);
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

  void require_sound(const Element& element) const {
    if (element.fault != Fault::None) throw Mistake{element.line, describe_fault(document_, element)};
  }

  /// A long chain of references takes time to follow, though it makes no instruction.
  void add_weight() {
    if (++program_.weight > kMostWeight) {
      throw Mistake{line_, fmt::format("the pattern is too large: with its references written out it has "
                                       "over {} commands and instructions",
                                       kMostWeight)};
    }
  }

  void emit(Op op, Operand value = {}, Scope scope = {}, std::size_t target = 0, std::uint32_t argument = 0) {
    if (here() == kMostInstructions) {
      throw Mistake{line_, fmt::format("the pattern is too large: with its references written out it has "
                                       "over {} instructions",
                                       kMostInstructions)};
    }
    add_weight();
    program_.code.push_back(
        {op, register_of(target), source_of(value, scope), argument, value.offset, value.scale});
  }

  [[nodiscard]] Register source_of(const Operand& value, Scope scope) const {
    if (value.source == Operand::Source::Parameter)
      return register_of(scope.parameters + value.index - first_parameter_);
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

  const Document& document_;
  std::size_t first_parameter_;  ///< 0 only where the pattern uses $0, which takes a slot in every call.
  Program program_;
  std::map<std::string_view, std::uint32_t> labels_{{"", 0}};
  std::map<const Element*, KnownShot> shots_;
  std::vector<const Element*> bullets_;  ///< By shot number.
  std::vector<OpenAction> open_;
  std::array<std::size_t, kShotControls.size()> last_shot_{};  ///< Slots of the current routine, by Control.
  std::size_t slots_ = 0;  ///< The most that the current routine holds across a wait.
  std::size_t line_ = 1;
};

Result<Program> compile_document(std::string_view xml, std::string_view file_name, Warnings& warnings) {
  try {
    const Document document = read_document(xml, warnings);
    Program program = Compiler(document).compile();
    for (const Element& element : document.elements) {
      if (element.fault == Fault::None) continue;
      warnings.add(element.line,
                   [&] { return "in a part that never runs, " + describe_fault(document, element); });
    }
    return program;
  } catch (const Mistake& mistake) {
    return fail("{}:{}: {}", file_name, mistake.line, mistake.cause);
  }
}

}  // namespace

Result<Program> compile(std::string_view xml, std::string_view file_name,
                        std::vector<std::string>* warnings) {
  if (xml.size() > kMostPatternBytes) {
    return fail("{}:1: the file is larger than {} bytes", file_name, kMostPatternBytes);
  }
  Warnings found{warnings != nullptr ? kMostWarnings : 0};
  Result<Program> program = compile_document(xml, file_name, found);
  if (warnings != nullptr) {
    for (const Mistake& slip : std::move(found).by_line()) {
      warnings->push_back(fmt::format("{}:{}: warning: {}", file_name, slip.line, slip.cause));
    }
  }
  return program;
}

}  // namespace wingmate::pattern
