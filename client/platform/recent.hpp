// A cache that keeps what was used lately, within a budget.
#pragma once

#include <cstddef>
#include <map>
#include <utility>

namespace wingmate::platform {

/// New and reused values go into the young generation. Once that outweighs the budget it becomes the old
/// one, and what the old one still held is dropped.
template <class Key, class Value>
class Recent {
 public:
  using Weigh = std::size_t (*)(const Value&);

  Recent(std::size_t budget, Weigh weigh) : budget_(budget), weigh_(weigh) {}

  /// The value for `key`, from `make()` if it is not kept. The result lasts until the next call.
  const Value& get(const Key& key, const auto& make) {
    if (const auto found = young_.find(key); found != young_.end()) return found->second;
    auto kept = old_.extract(key);
    Value value = kept ? std::move(kept.mapped()) : make();
    if (weight_ >= budget_) {
      old_ = std::exchange(young_, {});
      weight_ = 0;
    }
    weight_ += weigh_(value);
    return young_.emplace(key, std::move(value)).first->second;
  }

 private:
  std::size_t budget_;
  Weigh weigh_;
  std::size_t weight_ = 0;
  std::map<Key, Value> young_;
  std::map<Key, Value> old_;
};

}  // namespace wingmate::platform
