// Is sent the program, and then the sprites to rasterise with it.

import { run } from "./program.js";

let started = null;

async function make({ order, contents, density }) {
  const copy = await started;
  copy.onSprite = (sizes, pixels) => postMessage({ order, sizes, pixels }, [pixels.buffer]);
  copy.FS.writeFile("/sprite", contents);
  copy.ccall("wingmate_make_sprite", null, ["string", "number"], ["/sprite", density]);
}

onmessage = ({ data }) => {
  if (started) make(data).catch(reportError);
  else started = run(data, {});
};
