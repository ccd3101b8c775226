// Sets words in the fonts of the player's system, for the scripts that the game's own fonts lack.

const MEASURING_PIXELS = 100;
const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

function font(bold, size) {
  return `${bold ? "bold" : "normal"} ${size}px sans-serif`;
}

export function ems(text, bold) {
  pen.font = font(bold, MEASURING_PIXELS);
  return pen.measureText(text).width / MEASURING_PIXELS;
}

/** In white, from one em across and two down. */
export function write(text, { bold, rightToLeft, size, width, height }) {
  Object.assign(pen.canvas, { width, height });
  Object.assign(pen, {
    font: font(bold, size), fillStyle: "white", textAlign: "left", direction: rightToLeft ? "rtl" : "ltr",
  });
  pen.fillText(text, size, 2 * size);
  return pen.getImageData(0, 0, width, height).data;
}
