#include "shared/core/archive.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace wingmate {
namespace {

enum class Fruit : std::uint8_t { Apple, Pear, Count };

struct Basket {
  std::int32_t small = 0;
  std::uint64_t large = 0;
  std::vector<std::int16_t> bulk;
  std::vector<std::string> names;
  std::optional<Fruit> fruit;
  std::variant<bool, float> either;

  bool operator==(const Basket&) const = default;
  void serialize(auto& archive) { archive(small, large, bulk, names, fruit, either); }
};

TEST(Archive, DecodesWhatItEncoded) {
  EXPECT_TRUE(rc::check([](std::int32_t small, std::uint64_t large, const std::vector<std::int16_t>& bulk,
                           const std::vector<std::string>& names) {
    const Basket basket{small, large, bulk, names, Fruit::Pear, 1.5F};
    RC_ASSERT(decode<Basket>(encode(basket)).value() == basket);
  }));
}

TEST(Archive, RefusesEveryTruncation) {
  const Bytes whole = encode(Basket{-300, 1ULL << 63, {1, 2}, {"a", "bc"}, Fruit::Apple, true});
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_FALSE(decode<Basket>(ByteView(whole).first(size))) << size;
  }
}

TEST(Archive, RefusesValuesThatTheTypeCannotHold) {
  EXPECT_FALSE(decode<bool>(Bytes{7}));
  EXPECT_FALSE(decode<Fruit>(Bytes{2}));
  EXPECT_FALSE(decode<std::uint16_t>(encode(std::uint32_t{65536})));
  EXPECT_FALSE(decode<float>(encode(std::numeric_limits<float>::infinity())));
  EXPECT_FALSE((decode<std::variant<bool, float>>(Bytes{1, 0})));
  EXPECT_FALSE(decode<std::uint8_t>(Bytes{1, 2}));
}

TEST(Archive, RefusesMillionsOfEmptyItemsHoweverTheyAreNested) {
  using Nested = std::vector<std::vector<std::string>>;
  EXPECT_TRUE(decode<Nested>(encode(Nested(10, std::vector<std::string>(1000)))));
  EXPECT_FALSE(decode<Nested>(encode(Nested(1100, std::vector<std::string>(1000)))));
}

TEST(Archive, RefusesASizeBeyondTheInput) {
  EXPECT_FALSE(decode<std::vector<float>>(encode(std::uint64_t{1} << 40)));
  EXPECT_FALSE(decode<std::vector<std::string>>(encode(std::uint64_t{1} << 40)));
}

}  // namespace
}  // namespace wingmate
