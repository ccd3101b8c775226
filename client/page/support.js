// What the game needs of a browser.

/** A module up to its code: the header, and one function with no parameters or result. */
const SECTIONS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];

/** Whether WebAssembly takes a module with one function of these instructions. */
function understands(instructions) {
  const body = [0, ...instructions, 0x0b];
  return WebAssembly.validate(new Uint8Array([...SECTIONS, 10, body.length + 2, 1, body.length, ...body]));
}

const SPLAT_AND_DROP = [0x41, 0, 0xfd, 0x0f, 0x1a];
const TRY_AND_CATCH_ALL = [0x06, 0x40, 0x19, 0x0b];

/** The first thing that is missing, if any. */
export function missingFeature() {
  if (typeof WebAssembly !== "object") return "WebAssembly";
  if (!understands(SPLAT_AND_DROP)) return "WebAssembly SIMD";
  if (!understands(TRY_AND_CATCH_ALL)) return "WebAssembly exceptions";
  if (typeof DecompressionStream !== "function") return "DecompressionStream";
  return null;
}
