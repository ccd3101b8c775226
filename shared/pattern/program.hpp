// A BulletML pattern as flat, immutable bytecode.
#pragma once

#include <string>
#include <vector>

namespace wingmate::pattern {

struct Program {
  /// The first is "", which stands for all unlabelled bullets.
  std::vector<std::string> bullet_labels{""};
};

}  // namespace wingmate::pattern
