// SDL's own clipboard never leaves the program in a browser. With these here, the linker leaves it out.
#include <SDL_clipboard.h>
#include <SDL_error.h>

#include "shared/system/web/imports.hpp"

/// The browser answers later, into the page's text box.
char* SDL_GetClipboardText() {
  web_text_box_paste();
  return SDL_strdup("");
}

int SDL_SetClipboardText(const char* text) {
  return web_clipboard_write(text) ? 0 : SDL_SetError("the browser would not copy it");
}
