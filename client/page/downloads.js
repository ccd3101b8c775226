// Fetches the program, and then the music.

async function fetched(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url} could not be fetched (${response.status})`);
  return response;
}

/** The program is unpacked here, so that it is as small from a web host that compresses nothing. */
export async function fetchProgram(progressBar) {
  const response = await fetched("wingmate.bin", { cache: "no-cache" });
  const total = Number(response.headers.get("Content-Length"));
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      arrived += chunk.length;
      if (total > 0) progressBar.value = arrived / total;
      stream.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

/** One tune at a time, in the order in which a player meets them. The game is silent where one is missing. */
export async function fetchMusic(files, onTune) {
  const folder = "/assets/sounds/music";
  files.mkdirTree(folder);
  for (const name of files.readFile("/assets/music.txt", { encoding: "utf8" }).trim().split("\n")) {
    try {
      const response = await fetched(`music/${name}`, { priority: "low" });
      files.writeFile(`${folder}/${name}`, new Uint8Array(await response.arrayBuffer()));
      onTune();
    } catch (error) {
      console.warn(error.message);
    }
  }
}
