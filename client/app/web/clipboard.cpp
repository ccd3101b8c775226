// SDL's own clipboard never leaves the program in a browser. With these here, the linker leaves it out.
#include <SDL_clipboard.h>

#include "shared/system/web/imports.hpp"

char* SDL_GetClipboardText() { return web_clipboard_read(); }

int SDL_SetClipboardText(const char* text) {
  web_clipboard_write(text);
  return 0;
}
