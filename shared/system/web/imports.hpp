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

/// Asks the player for a file, which comes back in `wingmate_drop`.
void web_choose_replay();
void web_download_replay(const char* path);

/// False if the browser refuses.
bool web_clipboard_write(const char* text);

/// In shares of the canvas's width and height.
void web_text_box_show(float left, float top, float width, float height, std::size_t most_characters,
                       bool secret);
void web_text_box_fill(const char* text);
void web_text_box_hide();
void web_text_box_paste();

/// How far the text moves the pen in the system's fonts, as a share of their size.
float web_text_ems(const char* text, bool bold);
/// In white, as RGBA bytes, from one em across and two down.
void web_text_write(const char* text, bool bold, bool right_to_left, int size, void* bytes, int width,
                    int height);

/// The pixels are RGBA bytes.
void web_show_frame(const std::uint32_t* pixels, int width, int height);

/// `order` comes back in `wingmate_deliver_sprite`, which then takes the pixels with `web_sprite_pixels`.
void web_sprite_order(void* order, int worker, const char* contents, std::size_t size, float density);
void web_sprite_pixels(std::uint32_t* pixels);
/// In a worker.
void web_sprite_made(int columns, int rows, float width, float height, const std::uint32_t* pixels,
                     std::size_t count);

/// Leads to `wingmate_record` in the worker, and what that has made leads to `wingmate_deliver_recording` in
/// the page. Both take their bytes with `web_recorder_take`.
void web_recorder_order(const std::uint8_t* bytes, std::size_t size);
void web_recorder_made(const std::uint8_t* bytes, std::size_t size, bool full, bool last);
void web_recorder_take(std::uint8_t* bytes);

/// Puts a room's code after the `#` in the address bar. An empty one removes both.
void web_show_room(const char* code);

bool web_has_gpu();
}
