// Has workers rasterise the sprites, so that no frame waits for one. client/platform/web/rasteriser.cpp asks.

import { fetchSprite } from "./downloads.js";

const WORKERS = 2;
const LATE_MARK = "art/";

/** A sprite that follows the menu has only its address in the program. See packaging/web/pack. */
function addressIn(contents) {
  const text = (bytes) => new TextDecoder().decode(bytes);
  return text(contents.subarray(0, LATE_MARK.length)) === LATE_MARK ? text(contents).trim() : null;
}

/** `deliver` is given an order and its sprite's sizes, and takes `pixels` from the result meanwhile. */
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
