#include "shared/core/archive.hpp"

#include <algorithm>
#include <utility>

namespace wingmate {
namespace {

constexpr unsigned kMoreFollows = 0x80;
constexpr unsigned kDigitBits = 7;

}  // namespace

void Writer::write(const void* data, std::size_t size) {
  const auto* bytes = static_cast<const std::uint8_t*>(data);
  out_.insert(out_.end(), bytes, bytes + size);
}

void Writer::write_byte(std::uint8_t byte) { out_.push_back(byte); }

void Writer::write_varint(std::uint64_t value) {
  for (; value >= kMoreFollows; value >>= kDigitBits) {
    out_.push_back(static_cast<std::uint8_t>(value | kMoreFollows));
  }
  out_.push_back(static_cast<std::uint8_t>(value));
}

void Reader::require(bool holds, const char* otherwise) {
  if (!holds) throw cereal::Exception(otherwise);
}

void Reader::read(void* data, std::size_t size) {
  require(size <= rest_.size(), "it is cut short");
  std::copy_n(rest_.data(), size, static_cast<std::uint8_t*>(data));
  rest_ = rest_.subspan(size);
}

std::uint8_t Reader::read_byte() {
  require(!rest_.empty(), "it is cut short");
  return std::exchange(rest_, rest_.subspan(1)).front();
}

std::uint64_t Reader::read_varint(std::uint64_t largest) {
  std::uint64_t value = 0;
  std::uint8_t byte = kMoreFollows;
  for (unsigned shift = 0; (byte & kMoreFollows) != 0; shift += kDigitBits) {
    byte = read_byte();
    const std::uint64_t digit = byte & ~kMoreFollows;
    require(shift < 64 && digit <= largest >> shift, "a number is out of range");
    value |= digit << shift;
  }
  require(value <= largest, "a number is out of range");
  return value;
}

std::size_t Reader::read_count(std::size_t item_size) { return read_varint(rest_.size() / item_size); }

std::size_t Reader::read_item_count() {
  const std::size_t count = read_varint(std::min(rest_.size(), items_left_));
  items_left_ -= count;
  return count;
}

void save(Writer& writer, const std::string& text) {
  writer.write_varint(text.size());
  writer.write(text.data(), text.size());
}

void load(Reader& reader, std::string& text) {
  text.resize(reader.read_count(1));
  reader.read(text.data(), text.size());
}

}  // namespace wingmate
