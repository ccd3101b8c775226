// Makes `std::filesystem::path` read a `std::string` as UTF-8, which is how it writes one.
//
// gcc 12's library reads it with `mbrtowc`, and msvcrt.dll has no locale in which that means UTF-8. So the
// linker sends the library's calls here.
#include <utf8proc.h>

#include <cwchar>
#include <utility>

/// A character beyond 16 bits takes two calls: its first byte gives the high surrogate, and the other three
/// the low one, which waits in `state`. A byte that is not UTF-8 becomes U+FFFD.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* wide, const char* text, std::size_t size,
                                      std::mbstate_t* state) {
  wchar_t unwanted = 0;
  std::mbstate_t fresh = 0;
  if (wide == nullptr) wide = &unwanted;
  if (state == nullptr) state = &fresh;
  if (*state != 0) {
    *wide = static_cast<wchar_t>(std::exchange(*state, 0));
    return 3;
  }
  utf8proc_int32_t character = 0;
  const auto bytes = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text), size, &character);
  if (bytes == 4) {
    *wide = static_cast<wchar_t>(0xD800 + ((character - 0x10000) >> 10));
    *state = 0xDC00 + (character & 0x3FF);
    return 1;
  }
  *wide = bytes > 0 ? static_cast<wchar_t>(character) : L'\uFFFD';
  return bytes > 0 ? bytes : 1;
}
