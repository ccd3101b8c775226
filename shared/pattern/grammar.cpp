#include "shared/pattern/grammar.hpp"

namespace wingmate::pattern {
namespace {

constexpr TagSet kAiming = tags(Tag::Direction, Tag::Speed);

/// In the order of Tag.
constexpr std::array kRules{
    Rule{"bulletml", kDefinitions},
    Rule{"bullet", kActions, kAiming},
    Rule{"action", kCommands},
    Rule{"fire", 0, kAiming | kBullets, {kBullets}},
    Rule{"bulletRef", tags(Tag::Param)},
    Rule{"actionRef", tags(Tag::Param)},
    Rule{"fireRef", tags(Tag::Param)},
    Rule{"repeat", kActions, tags(Tag::Times), {tags(Tag::Times), kActions}},
    Rule{"changeDirection", 0, tags(Tag::Direction, Tag::Term), {tags(Tag::Direction), tags(Tag::Term)}},
    Rule{"changeSpeed", 0, tags(Tag::Speed, Tag::Term), {tags(Tag::Speed), tags(Tag::Term)}},
    Rule{"accel", 0, tags(Tag::Horizontal, Tag::Vertical, Tag::Term), {tags(Tag::Term)}},
    Rule{"vanish"},
    Rule{"wait"},
    Rule{"times"},
    Rule{"term"},
    Rule{"param"},
    Rule{"direction"},
    Rule{"speed"},
    Rule{"horizontal"},
    Rule{"vertical"},
};

}  // namespace

const Rule& rule_of(Tag tag) { return kRules[static_cast<std::size_t>(tag)]; }

std::optional<Tag> tag_named(std::string_view name) {
  for (std::size_t i = 0; i < kRules.size(); ++i) {
    if (kRules[i].name == name) return static_cast<Tag>(i);
  }
  return std::nullopt;
}

std::vector<std::string_view> names_in(TagSet set) {
  std::vector<std::string_view> names;
  for (std::size_t i = 0; i < kRules.size(); ++i) {
    if (is_in(set, static_cast<Tag>(i))) names.push_back(kRules[i].name);
  }
  return names;
}

}  // namespace wingmate::pattern
