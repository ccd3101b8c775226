// What only JavaScript can do. imports.js has the other half.
#pragma once

#include <cstddef>
#include <cstdint>

extern "C" {

int web_socket_open();
void web_socket_close(int socket);
void web_socket_send(int socket, const std::uint8_t* bytes, std::size_t size);
/// The size of the oldest message that is waiting, or -1. One over `capacity` arrives empty.
int web_socket_receive(int socket, std::uint8_t* bytes, std::size_t capacity);

/// Copies the file from the browser's storage, where another tab may have changed it.
void web_storage_load(const char* path);
/// False if the browser will not keep it.
bool web_storage_save(const char* path, const char* bytes, std::size_t size);

/// The caller frees it.
char* web_clipboard_read();
void web_clipboard_write(const char* text);

/// Puts a room's code after the `#` in the address bar. An empty one removes both.
void web_show_room(const char* code);

bool web_has_gpu();
}
