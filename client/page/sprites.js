// Has workers rasterise the sprites, so that no frame waits for one. client/platform/web/rasteriser.cpp asks.

import { fetchSprite } from "./downloads.js";

const WORKERS = 2;
const LATE_MARK = "art/";

/** A sprite that is fetched after the menu opens has only its address in the program. See packaging/web/pack. */
function addressIn(contents) {
  const text = (bytes) => new TextDecoder().decode(bytes);
  return text(contents.subarray(0, LATE_MARK.length)) === LATE_MARK ? text(contents).trim() : null;
}

/** Calls `deliver(order, ...sizes)` for each sprite. During that call, the result's `pixels` are the sprite's. */
export function startWorkers(program, deliver, fail) {
  const workers = Array.from({ length: WORKERS }, () => new Worker("sprite_worker.js", { type: "module" }));
  const order = (worker, job) => {
    const send = (contents) => workers[worker].postMessage({ ...job, contents });
    const address = addressIn(job.contents);
    address ? fetchSprite(address, "high").then((bytes) => send(new Uint8Array(bytes))) : send(job.contents);
  };
  const sprites = { pixels: null, order };
  for (const worker of workers) {
    worker.postMessage(program);
    worker.onerror = ({ message }) => fail(new Error(message || "sprite_worker.js could not be started"));
    worker.onmessage = ({ data }) => {
      sprites.pixels = data.pixels;
      deliver(data.order, ...data.sizes);
      sprites.pixels = null;
    };
  }
  return sprites;
}
