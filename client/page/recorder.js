// Has a worker record the replays, so that no frame waits for that. client/app/web/recorder_host.cpp gives the orders.

/** Calls `deliver(size, full, last)` as a replay grows. During that call, the result's `bytes` are the new ones. */
export function makeRecorder(program, deliver, warn) {
  let worker = null;
  const start = () => {
    worker = new Worker("recorder_worker.js", { type: "module" });
    worker.postMessage(program);
    worker.onerror = ({ message }) => {
      worker.onerror = null;
      warn(`Replays are not recorded until you reload: ${message || "recorder_worker.js could not be started"}.`);
      worker.terminate();
    };
    worker.onmessage = ({ data: { bytes, full, last } }) => {
      recorder.bytes = bytes;
      deliver(bytes.length, full, last);
      recorder.bytes = null;
    };
  };
  const order = (bytes) => {
    if (!worker) start();
    worker.postMessage(bytes, [bytes.buffer]);
  };
  const recorder = { bytes: null, order };
  return recorder;
}
