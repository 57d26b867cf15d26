// Starts Python without PyScript: from a snapshot of its memory, or afresh in order to make one.
//
// Snapshots are a private API of Pyodide. They hold memory only, so the wheel is a file that is put back at each
// start, and nothing in them may refer to a JavaScript object.
const SNAPSHOT = "snapshot.bin";
const WHEEL = "/parlour.zip";
// Much of the memory is empty, so only the blocks that are not are stored, after a byte for each block that says
// which. Unpacking gzip would take longer than reading the larger file does.
const BLOCK = 4096;

export async function bytes(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

const checksum = async (data) => String(new Uint8Array(await crypto.subtle.digest("SHA-1", data)));

async function load(places, options, prepare) {
  globalThis.avoidWasmGc = places.avoidWasmGc;
  const [{ loadPyodide }, { default: create }, wheel] = await Promise.all([
    import(`${places.runtime}pyodide.mjs`),
    import(`${places.runtime}pyodide.asm.mjs`),
    bytes(places.app + places.wheel),
  ]);
  const createPyodideModule = (settings) => create(settings).then(prepare);
  const pyodide = await loadPyodide({ indexURL: places.runtime, createPyodideModule, ...options });
  pyodide.FS.writeFile(WHEEL, wheel);
  return pyodide;
}

async function unpack(kept, memory) {
  const packed = new Uint8Array(await kept.arrayBuffer());
  if ((await checksum(packed)) !== kept.headers.get("checksum")) throw new Error("the snapshot is damaged");
  const blocks = Math.ceil(memory.length / BLOCK);
  for (let block = 0, at = blocks; block < blocks; block++) {
    if (!packed[block]) continue;
    memory.set(packed.subarray(at, at + BLOCK), block * BLOCK);
    at += BLOCK;
  }
}

// It fails if there is no snapshot, or if that is damaged or of another Pyodide.
export async function restore(places) {
  const kept = await caches.match(places.app + SNAPSHOT, { cacheName: places.cache });
  const memory = new Uint8Array(Number(kept.headers.get("size")));
  // It is read while the interpreter is compiled, and Pyodide looks at it only after `prepare`.
  const filled = unpack(kept, memory);
  const starting = load(places, { _loadSnapshot: memory }, async (module) => {
    await filled;
    // Pyodide does not grow the memory to fit a snapshot, but an allocation does. The snapshot overwrites it.
    if (module.HEAP8.length < memory.length - 65536) module._malloc(memory.length - module._sbrk(0));
    return module;
  });
  const [pyodide] = await Promise.all([starting, filled]);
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
  const memory = pyodide.makeMemorySnapshot();
  const blocks = [];
  for (let at = 0; at < memory.length; at += BLOCK) blocks.push(memory.subarray(at, at + BLOCK));
  const used = Uint8Array.from(blocks, (block) => block.some(Boolean));
  const packed = await new Blob([used, ...blocks.filter((_block, number) => used[number])]).arrayBuffer();
  const headers = { size: memory.length, checksum: await checksum(packed) };
  const family = places.cache.replace(/[^:]*:snapshot$/, "");
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name.endsWith(":snapshot")) await caches.delete(name);
  }
  await (await caches.open(places.cache)).put(places.app + SNAPSHOT, new Response(packed, { headers }));
}
