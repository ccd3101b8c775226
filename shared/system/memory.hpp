// How the system backs the program's memory.
#pragma once

namespace wingmate {

/// Asks for the heap's next 256 MiB in pages of 2 MiB, where the system grants that. A program that walks
/// through all its memory 60 times a second then seldom waits for the page tables. Memory is still taken only
/// as it is used, but that much of it is no longer given back. Call it once, from the main thread.
void prefer_huge_pages();

}  // namespace wingmate
