#include "shared/pattern/children.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "shared/core/text.hpp"

namespace wingmate::pattern {
namespace {

using Found = std::span<Element* const>;

const Element* first_of(Found found, Tag tag) {
  const auto first =
      std::find_if(found.begin(), found.end(), [&](const Element* e) { return e->tag == tag; });
  return first == found.end() ? nullptr : *first;
}

void adopt_command(Element& parent, Element& child, Warnings& warnings) {
  parent.children.push_back(&child);
  ++parent.command_count;
  const std::string_view name = rule_of(child.tag).name;
  const Rule& rule = rule_of(parent.tag);
  if (is_in(kBullets, child.tag)) {
    warnings.add(child.line, [&] {
      return fmt::format(
          "<{}> has no <fire> of its own, so it starts from the last shot's direction and speed", name);
    });
  } else if (!is_in(kCommands, child.tag)) {
    child.fault = Fault::NotACommand;
  } else if (!is_in(rule.many, child.tag)) {
    warnings.add(child.line, [&] {
      return fmt::format("<{}> does not belong in <{}>; it runs {}", name, rule.name,
                         parent.tag == Tag::Repeat ? "on every turn" : "after the shot");
    });
  }
}

void pass_over(const Element& child, Warnings& warnings) {
  warnings.add(child.line, [&] { return "ignored: " + describe_misplaced(child); });
}

/// A <repeat> or a <fire> goes to its first `inline_tag`, or else its first `reference_tag`, and from there
/// runs on to its end, as an <action> does.
void adopt_run(Element& parent, Found found, Tag inline_tag, Tag reference_tag, Warnings& warnings) {
  const Element* start = first_of(found, inline_tag);
  if (start == nullptr) start = first_of(found, reference_tag);
  TagSet parts = rule_of(parent.tag).once & ~kBullets;
  std::vector<Element*> commands;
  bool started = false;
  for (Element* child : found) {
    started |= child == start;
    if (is_in(parts, child->tag) || (child == start && parent.tag == Tag::Fire)) {
      parent.children.push_back(child);
      parts &= ~tags(child->tag);
    } else if (started) {
      commands.push_back(child);
    } else {
      pass_over(*child, warnings);
    }
  }
  for (Element* command : commands) adopt_command(parent, *command, warnings);
}

/// Of two of a kind, the first counts.
void adopt_parts(Element& parent, Found found, Warnings& warnings) {
  const Rule& rule = rule_of(parent.tag);
  TagSet wanted = rule.many | rule.once;
  for (const Element* child : found) {
    if (is_in(wanted, child->tag)) {
      parent.children.push_back(child);
      wanted &= ~(rule.once & tags(child->tag));
    } else {
      pass_over(*child, warnings);
    }
  }
}

}  // namespace

void adopt_children(Element& parent, std::span<Element* const> found, Warnings& warnings) {
  if (parent.tag == Tag::Action) {
    for (Element* child : found) adopt_command(parent, *child, warnings);
  } else if (parent.tag == Tag::Repeat) {
    adopt_run(parent, found, Tag::Action, Tag::ActionRef, warnings);
  } else if (parent.tag == Tag::Fire) {
    adopt_run(parent, found, Tag::Bullet, Tag::BulletRef, warnings);
  } else {
    adopt_parts(parent, found, warnings);
  }
  for (const Element* child : parent.children)
    parent.parameters = std::max(parent.parameters, child->parameters);
  if (unmet_need(parent) != 0) parent.fault = Fault::LacksChild;
}

TagSet unmet_need(const Element& element) {
  TagSet present = 0;
  for (const Element* child : element.children) present |= tags(child->tag);
  for (const TagSet needed : rule_of(element.tag).needs) {
    if (needed != 0 && (present & needed) == 0) return needed;
  }
  return 0;
}

std::string describe_misplaced(const Element& element) {
  const Rule& parent = rule_of(element.parent);
  if (is_in(parent.once, element.tag)) {
    const TagSet rivals = is_in(kBullets, element.tag) ? kBullets : tags(element.tag);
    return fmt::format("<{}> takes only one <{}>", parent.name, fmt::join(names_in(rivals), "> or <"));
  }
  if (is_in(parent.many, element.tag)) return "a <repeat> starts at its first <action>, after this";
  return fmt::format("<{}> cannot be inside <{}>{}", rule_of(element.tag).name, parent.name,
                     suggestion("", names_in(parent.many | parent.once)));
}

}  // namespace wingmate::pattern
