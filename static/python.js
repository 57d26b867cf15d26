// Starts Python without PyScript: from a snapshot of its memory, or afresh in order to make one.
//
// Snapshots are a private API of Pyodide. They hold memory only, so the wheel is a file that is put back at each
// start, and nothing in them may refer to a JavaScript object.
const SNAPSHOT = "snapshot.gz";
const WHEEL = "/parlour.zip";

export async function bytes(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function load(places, options) {
  const wheel = bytes(places.app + places.wheel);
  const { loadPyodide } = await import(`${places.runtime}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: places.runtime, ...options });
  pyodide.FS.writeFile(WHEEL, await wheel);
  return pyodide;
}

// It fails if there is no snapshot, or if it is damaged: gzip has a checksum, and Pyodide checks its own build.
export async function restore(places) {
  const read = async () => {
    const kept = await caches.match(places.app + SNAPSHOT, { cacheName: places.cache });
    return new Response(kept.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };
  const memory = read();
  memory.catch(() => {}); // Pyodide reports it, once it gets that far
  const pyodide = await load(places, { _loadSnapshot: memory });
  pyodide._api.config._loadSnapshot = undefined; // or it would stay in memory
  pyodide.runPython("import random; random.seed()");
  return pyodide;
}

export async function startAfresh(places, forSnapshot) {
  const pyodide = await load(places, { _makeSnapshot: forSnapshot });
  pyodide.runPython(`import sys; sys.path.append("${WHEEL}")`);
  return pyodide;
}

export async function keepSnapshot(places, pyodide) {
  const memory = new Blob([pyodide.makeMemorySnapshot()]).stream();
  const packed = await new Response(memory.pipeThrough(new CompressionStream("gzip"))).blob();
  const family = places.cache.replace(/[^:]*:snapshot$/, "");
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name.endsWith(":snapshot")) await caches.delete(name);
  }
  await (await caches.open(places.cache)).put(places.app + SNAPSHOT, new Response(packed));
}
