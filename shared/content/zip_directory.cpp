#include "shared/content/zip_directory.hpp"

#include <cstdint>

namespace wingmate::content {
namespace {

/// A little-endian number at a fixed place in a record.
struct ZipField {
  std::size_t at;
  std::size_t size;

  /// What lies past the record's end reads as zero.
  [[nodiscard]] std::uint64_t in(std::string_view record) const {
    std::uint64_t value = 0;
    if (at < record.size()) record.copy(reinterpret_cast<char*>(&value), size, at);
    return value;
  }
  void set(std::string& record, std::uint64_t value) const {
    record.replace(at, size, reinterpret_cast<const char*>(&value), size);
  }
};

/// The record that says where the list is. Zip64 has a wider one, before the usual one.
struct EndRecord {
  std::string_view signature;
  std::size_t size;
  ZipField count;
  ZipField list_bytes;
  ZipField list_offset;
};

constexpr EndRecord kEnd{"PK\5\6", 22, {10, 2}, {12, 4}, {16, 4}};
constexpr EndRecord kWideEnd{"PK\6\6", 56, {32, 8}, {40, 8}, {48, 8}};
constexpr ZipField kCountOnDisk{8, 2};
constexpr std::size_t kLocatorBytes = 20;

constexpr std::string_view kEntrySignature = "PK\1\2";
constexpr std::size_t kEntryBytes = 46;
constexpr ZipField kSystem{5, 1};
constexpr ZipField kPackedBytes{20, 4};
constexpr ZipField kUnpackedBytes{24, 4};
constexpr ZipField kNameBytes{28, 2};
constexpr ZipField kExtraBytes{30, 2};
constexpr ZipField kCommentBytes{32, 2};
constexpr ZipField kOffset{42, 4};

/// Zip64 fills a field with ones, and gives its value in one of the blocks that follow the name.
void take_wide_fields(std::string& entry, std::string_view blocks) {
  constexpr ZipField kBlockKind{0, 2};
  constexpr ZipField kBlockBytes{2, 2};
  constexpr std::size_t kHeaderBytes = 4;
  constexpr std::uint64_t kWideBlock = 1;
  while (!blocks.empty() && kBlockKind.in(blocks) != kWideBlock)
    blocks.remove_prefix(std::min<std::size_t>(blocks.size(), kHeaderBytes + kBlockBytes.in(blocks)));
  ZipField wide{kHeaderBytes, sizeof(std::uint64_t)};
  for (const ZipField& field : {kUnpackedBytes, kPackedBytes, kOffset}) {
    if (field.in(entry) != UINT32_MAX) continue;
    field.set(entry, std::min<std::uint64_t>(wide.in(blocks), UINT32_MAX));
    wide.at += wide.size;
  }
}

std::string plain_entry(std::string_view original, const std::string& name) {
  constexpr std::uint64_t kDos = 0;  // It has no links.
  std::string entry(original.substr(0, kEntryBytes));
  take_wide_fields(entry, original.substr(kEntryBytes + kNameBytes.in(entry), kExtraBytes.in(entry)));
  kSystem.set(entry, kDos);
  kNameBytes.set(entry, name.size());
  kExtraBytes.set(entry, 0);
  kCommentBytes.set(entry, 0);
  return entry + name;
}

std::string plain_end(std::size_t count, std::size_t list_bytes, std::uint64_t list_offset) {
  std::string end(kEnd.signature);
  end.resize(kEnd.size);
  kCountOnDisk.set(end, count);
  kEnd.count.set(end, count);
  kEnd.list_bytes.set(end, list_bytes);
  kEnd.list_offset.set(end, list_offset);
  return end;
}

}  // namespace

// With four digits, the last entry cannot be taken for Zip64's locator.
std::string numbered_name(std::size_t index) { return fmt::format("{:04}", index); }

Result<std::vector<std::string>> number_entries(std::string& zip, std::size_t most_entries) {
  const std::string_view bytes = zip;
  std::size_t end_at = bytes.rfind(kEnd.signature);
  if (!bytes.starts_with("PK")) return fail("is not a zip file");
  if (end_at == std::string_view::npos) return fail("is damaged: it is cut short");
  const std::size_t wide_before = kWideEnd.size + kLocatorBytes;
  const bool wide =
      end_at >= wide_before && bytes.substr(end_at - wide_before).starts_with(kWideEnd.signature);
  if (wide) end_at -= wide_before;
  const EndRecord& form = wide ? kWideEnd : kEnd;
  const std::string_view end = bytes.substr(end_at);
  if (form.count.in(end) > most_entries)
    return fail("has {} entries, and the limit is {}", form.count.in(end), most_entries);
  if (form.list_bytes.in(end) > end_at) return fail("is damaged: its list of files cannot be read");

  const std::size_t list_at = end_at - form.list_bytes.in(end);
  std::string_view rest = bytes.substr(list_at, end_at - list_at);
  std::vector<std::string> names;
  std::string list;
  while (names.size() < form.count.in(end)) {
    const std::size_t size =
        kEntryBytes + kNameBytes.in(rest) + kExtraBytes.in(rest) + kCommentBytes.in(rest);
    if (!rest.starts_with(kEntrySignature) || size > rest.size())
      return fail("is damaged: its list of files cannot be read");
    list += plain_entry(rest, numbered_name(names.size()));
    names.emplace_back(rest.substr(kEntryBytes, kNameBytes.in(rest)));
    rest.remove_prefix(size);
  }
  list += plain_end(names.size(), list.size(), form.list_offset.in(end));
  zip.replace(list_at, std::string::npos, list);
  return names;
}

}  // namespace wingmate::content
