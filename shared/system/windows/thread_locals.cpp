// Makes a thread's `thread_local` objects end before their memory is freed.
//
// MinGW's gcc keeps that memory under one pthread key and the destructors under another, and an ending thread
// goes through the keys in the order that they were made. Left alone the memory's comes first, so each
// destructor would read freed memory.
#include <cxxabi.h>

/// Runs before any other code can touch a `thread_local`. The linker is told to keep it.
extern "C" [[gnu::constructor(101)]] void wingmate_order_thread_locals() {
  abi::__cxa_thread_atexit([](void* /*object*/) {}, nullptr, nullptr);
}
