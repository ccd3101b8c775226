// The clipboard, by the means that a page on plain http has.

let pasted = null;

/** Only a paste brings text with it. For the game's own Paste button the browser must ask. */
export function read() {
  const text = pasted === null ? prompt("Paste or type here") || "" : pasted;
  pasted = null;
  return text;
}

export function write(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  if (!document.execCommand("copy")) prompt("Copy this", text);
  removeEventListener("copy", fill);
}

/** `take` tells whether the game is going to read it. */
export function onPaste(take) {
  addEventListener("paste", (event) => {
    if (take()) pasted = event.clipboardData.getData("text/plain");
  });
}
