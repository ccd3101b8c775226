// Compact cereal archives. One `serialize` function per type drives encoding, decoding and checksums.
//
// Integers are varints. Vectors of numbers, and of types that declare `kBulk`, go through as memory.
// Reading trusts nothing: it refuses a size beyond the input, a bool above 1, a float that is not
// finite, an enum at or past its `Count`, and trailing bytes. The contents of bulk vectors, and any
// index, are for the caller to validate.
#pragma once

#include <cereal/cereal.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/variant.hpp>
#include <xxhash.h>

#include <bit>
#include <cmath>
#include <concepts>
#include <cstring>
#include <limits>
#include <string>
#include <vector>

#include "shared/core/bytes.hpp"
#include "shared/core/result.hpp"

namespace wingmate {

static_assert(std::endian::native == std::endian::little, "bulk data is little-endian on the wire");

/// A struct opts in with `static constexpr bool kBulk = true;`, and must then have no padding.
template <class T>
concept Bulk = std::is_arithmetic_v<T> ||(std::is_trivially_copyable_v<T>&& T::kBulk);

class Writer : public cereal::OutputArchive<Writer, cereal::AllowEmptyClassElision> {
 public:
  explicit Writer(Bytes& out) : OutputArchive(this), out_(out) {}

  void write(const void* data, std::size_t size);
  void write_byte(std::uint8_t byte);
  void write_varint(std::uint64_t value);

 private:
  Bytes& out_;
};

class Reader : public cereal::InputArchive<Reader, cereal::AllowEmptyClassElision> {
 public:
  explicit Reader(ByteView in) : InputArchive(this), rest_(in) {}

  void read(void* data, std::size_t size);
  std::uint8_t read_byte();
  std::uint64_t read_varint(std::uint64_t largest);
  /// Reads a count of items that take at least `item_size` bytes each.
  std::size_t read_count(std::size_t item_size);
  /// Reads a count of structs. They take more memory than bytes, so all lists share one allowance.
  std::size_t read_item_count();
  [[nodiscard]] bool finished() const { return rest_.empty(); }

  /// cereal can only be left by an exception; `read_whole` turns it into a value.
  static void require(bool holds, const char* otherwise);

 private:
  ByteView rest_;
  std::size_t items_left_ = 1 << 20;
};

template <std::integral T>
void save(Writer& writer, const T& value) {
  if constexpr (sizeof(T) == 1) {
    writer.write_byte(static_cast<std::uint8_t>(value));
  } else if constexpr (std::is_signed_v<T>) {
    const std::int64_t wide = value;
    writer.write_varint((static_cast<std::uint64_t>(wide) << 1) ^ static_cast<std::uint64_t>(wide >> 63));
  } else {
    writer.write_varint(value);
  }
}

template <std::integral T>
void load(Reader& reader, T& value) {
  if constexpr (std::same_as<T, bool>) {
    value = reader.read_varint(1) != 0;
  } else if constexpr (sizeof(T) == 1) {
    value = static_cast<T>(reader.read_byte());
  } else if constexpr (std::is_signed_v<T>) {
    const std::uint64_t zigzag = reader.read_varint(std::numeric_limits<std::make_unsigned_t<T>>::max());
    value = static_cast<T>((zigzag >> 1) ^ (0 - (zigzag & 1)));
  } else {
    value = static_cast<T>(reader.read_varint(std::numeric_limits<T>::max()));
  }
}

template <std::floating_point T>
void save(Writer& writer, const T& value) {
  writer.write(&value, sizeof value);
}

template <std::floating_point T>
void load(Reader& reader, T& value) {
  reader.read(&value, sizeof value);
  Reader::require(std::isfinite(value), "a number is not finite");
}

template <class T>
requires std::is_enum_v<T>
void epilogue(Reader& /*reader*/, const T& value) {
  static_assert(std::is_unsigned_v<std::underlying_type_t<T>>);
  Reader::require(value < T::Count, "a choice is out of range");
}

template <class T>
void save(Writer& writer, const std::vector<T>& items) {
  writer.write_varint(items.size());
  if constexpr (Bulk<T>) {
    writer.write(items.data(), items.size() * sizeof(T));
  } else {
    for (const T& item : items) writer(item);
  }
}

template <class T>
void load(Reader& reader, std::vector<T>& items) {
  if constexpr (Bulk<T>) {
    items.resize(reader.read_count(sizeof(T)));
    reader.read(items.data(), items.size() * sizeof(T));
  } else {
    items.clear();
    for (std::size_t left = reader.read_item_count(); left > 0; --left) reader(items.emplace_back());
  }
}

void save(Writer& writer, const std::string& text);
void load(Reader& reader, std::string& text);

template <class T>
void serialize(Writer& writer, cereal::NameValuePair<T>& named) {
  writer(named.value);
}

template <class T>
void serialize(Reader& reader, cereal::NameValuePair<T>& named) {
  reader(named.value);
}

/// Replaces the contents of `out`, keeping its memory.
template <class T>
void encode_into(Bytes& out, const T& value) {
  out.clear();
  Writer{out}(value);
}

template <class T>
[[nodiscard]] Bytes encode(const T& value) {
  Bytes out;
  encode_into(out, value);
  return out;
}

/// Hands `read` a reader over `bytes`, which it must read to their end.
[[nodiscard]] Result<> read_whole(ByteView bytes, const auto& read) {
  try {
    Reader reader{bytes};
    read(reader);
    Reader::require(reader.finished(), "bytes follow the end");
    return {};
  } catch (const cereal::Exception& error) {
    return fail("{}", error.what());
  }
}

template <class T>
[[nodiscard]] Result<T> decode(ByteView bytes) {
  T value{};
  return read_whole(bytes, [&](Reader& reader) { reader(value); }).map([&] { return std::move(value); });
}

/// A hash of everything that `value` serializes.
template <class T>
[[nodiscard]] std::uint64_t checksum_of(const T& value) {
  thread_local Bytes scratch;
  encode_into(scratch, value);
  return XXH3_64bits(scratch.data(), scratch.size());
}

}  // namespace wingmate

CEREAL_SETUP_ARCHIVE_TRAITS(wingmate::Reader, wingmate::Writer)
