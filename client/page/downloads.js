// Fetches the program, and then the art and music that follow it.

const RETRY_MS = 3000;

const art = new Map();

async function fetched(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url} could not be fetched (${response.status})`);
  return response;
}

/** The site's files are gzipped and unpacked here, since not every web host compresses what it sends. */
function unpacked(stream) {
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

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
  return unpacked(response.body.pipeThrough(counter));
}

/** Outlasts a broken link or a server's restart, but not a file that is missing. */
async function fetchPatiently(url, priority) {
  for (;;) {
    try {
      const response = await fetch(url, { priority });
      if (response.status === 404) break;
      if (response.ok) return await response.blob();
    } catch (outage) {
      console.warn(`${url}: ${outage.message}`);
    }
    await new Promise((done) => setTimeout(done, RETRY_MS));
  }
  throw new Error(`${url} is missing from the site`);
}

function listed(files, path) {
  return files.readFile(path, { encoding: "utf8" }).trim().split("\n");
}

/** Fetches each only once. One that is missing or damaged is empty, and is not drawn. */
export function fetchSprite(url, priority) {
  const nothing = (error) => {
    console.warn(error.message);
    return new ArrayBuffer(0);
  };
  if (!art.has(url)) art.set(url, fetchPatiently(url, priority).then((blob) => unpacked(blob.stream())).catch(nothing));
  return art.get(url);
}

/** One at a time, so that a sprite which the game asks for meanwhile does not queue behind them. */
export async function fetchArt(files) {
  for (const url of listed(files, "/assets/art.txt")) await fetchSprite(url, "low");
}

/** One tune at a time, in the order in which a player meets them. The game is silent where one is missing. */
export async function fetchMusic(files, onTune) {
  const folder = "/assets/sounds/music";
  files.mkdirTree(folder);
  for (const name of listed(files, "/assets/music.txt")) {
    try {
      const tune = await fetchPatiently(`music/${name}`, "low");
      files.writeFile(`${folder}/${name}`, new Uint8Array(await tune.arrayBuffer()));
      onTune();
    } catch (error) {
      console.warn(error.message);
    }
  }
}
