// The JavaScript half of imports.hpp, as an Emscripten library.
// The page supplies what these take from Module.
/* global addToLibrary, FS, HEAPU8, Module, UTF8ToString, webSockets */

addToLibrary({
  $webSockets: { open: {}, made: 0, mostWaiting: 4096, mostUnsentBytes: 65536 },

  web_socket_open__deps: ["$webSockets"],
  web_socket_open: () => {
    const link = new WebSocket(Module.socketUrl);
    const socket = { link, arrived: [], first: null };
    link.binaryType = "arraybuffer";
    link.onopen = () => socket.first && link.send(socket.first);
    link.onmessage = ({ data }) => {
      if (socket.arrived.length < webSockets.mostWaiting) socket.arrived.push(new Uint8Array(data));
      Module.onDatagram();
    };
    webSockets.open[++webSockets.made] = socket;
    return webSockets.made;
  },

  web_socket_close: (handle) => {
    webSockets.open[handle].link.close();
    delete webSockets.open[handle];
  },

  // What cannot go is lost, as a datagram would be. The transport then gives up, and opens a new socket.
  web_socket_send: (handle, bytes, size) => {
    const socket = webSockets.open[handle];
    const { link } = socket;
    const message = HEAPU8.slice(bytes, bytes + size);
    if (link.readyState === WebSocket.CONNECTING && !socket.first) socket.first = message;
    if (link.readyState === WebSocket.OPEN && link.bufferedAmount < webSockets.mostUnsentBytes) link.send(message);
  },

  web_socket_receive: (handle, bytes, capacity) => {
    const message = webSockets.open[handle].arrived.shift();
    if (!message) return -1;
    if (message.length > capacity) return 0;
    HEAPU8.set(message, bytes);
    return message.length;
  },

  web_storage_load__deps: ["$FS", "$UTF8ToString"],
  web_storage_load: (path) => Module.storage.load(FS, UTF8ToString(path)),

  web_storage_save: (path, bytes, size) =>
    Module.storage.save(FS, UTF8ToString(path), new TextDecoder().decode(HEAPU8.slice(bytes, bytes + size))),

  web_show_room__deps: ["$UTF8ToString"],
  web_show_room: (code) => {
    const url = new URL(location.href);
    url.hash = UTF8ToString(code);
    history.replaceState(null, "", url);
  },

  // The game's own software renderer is several times faster than an emulated GPU.
  web_has_gpu: () => {
    const gl = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
    if (!gl) return false;
    const names = gl.getExtension("WEBGL_debug_renderer_info");
    return !names || !/SwiftShader|llvmpipe/.test(gl.getParameter(names.UNMASKED_RENDERER_WEBGL));
  },

  web_choose_replay: () => Module.replayFiles.choose(),
  web_download_replay: (path) => Module.replayFiles.download(FS, UTF8ToString(path)),

  web_clipboard_write: (text) => Module.copy(UTF8ToString(text)),

  web_text_box_show: (left, top, width, height, most, secret) =>
    Module.textBox.show({ left, top, width, height }, most, secret),
  web_text_box_fill: (text) => Module.textBox.fill(UTF8ToString(text)),
  web_text_box_hide: () => Module.textBox.hide(),
  web_text_box_paste: () => Module.textBox.paste(),

  web_text_ems: (text, bold) => Module.lettering.ems(UTF8ToString(text), bold),
  web_text_write: (text, bold, rightToLeft, size, bytes, width, height) =>
    HEAPU8.set(Module.lettering.write(UTF8ToString(text), { bold, rightToLeft, size, width, height }), bytes),

  web_show_frame: (pixels, width, height) => {
    const frame = new ImageData(new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height), width, height);
    Module.canvas.getContext("2d", { alpha: false }).putImageData(frame, 0, 0);
  },

  web_recorder_order: (bytes, size) => Module.recorder.order(HEAPU8.slice(bytes, bytes + size)),
  web_recorder_take: (bytes) => HEAPU8.set(Module.recorder.bytes, bytes),
  web_recorder_made: (bytes, size, full, last) =>
    Module.recorder.made({ bytes: HEAPU8.slice(bytes, bytes + size), full, last }),

  web_sprite_order: (order, worker, contents, size, density) =>
    Module.sprites.order(worker, { order, density, contents: HEAPU8.slice(contents, contents + size) }),
  web_sprite_pixels: (pixels) => HEAPU8.set(Module.sprites.pixels, pixels),
  web_sprite_made: (columns, rows, width, height, pixels, count) =>
    Module.onSprite([columns, rows, width, height], HEAPU8.slice(pixels, pixels + 4 * count)),
});
