// Has workers rasterise the sprites, so that no frame waits for one. client/platform/web/rasteriser.cpp asks.

const WORKERS = 2;

/** `deliver` is given an order and its sprite's sizes, and takes `pixels` from the result meanwhile. */
export function startWorkers(program, deliver, fail) {
  const workers = Array.from({ length: WORKERS }, () => new Worker("sprite_worker.js", { type: "module" }));
  const sprites = { pixels: null, order: (worker, job) => workers[worker].postMessage(job) };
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
