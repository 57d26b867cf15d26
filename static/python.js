// Starts Python without PyScript: from a snapshot of its memory, or afresh in order to make one.
//
// Snapshots are a private API of Pyodide. They hold memory only: no files, and nothing that refers to a JavaScript
// object. All of the wheel has been read into memory by the time that one is made.
const SNAPSHOT = "snapshot.bin";
const WHEEL = "/parlour.zip";
// Much of the memory is empty, so only the blocks that are not are stored. A snapshot is Pyodide's own heading, then
// those blocks, then a byte for each block that says whether it is there. Unpacking gzip would take longer than
// reading the larger file does.
const BLOCK = 4096;

export async function bytes(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

// It is to notice damage. The browser's digests would begin by copying the whole snapshot.
function checksum(buffer) {
  const words = new Int32Array(buffer);
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 31) + words[at]) | 0;
  return String(sum);
}

async function load(places, options, prepare) {
  globalThis.avoidWasmGc = places.avoidWasmGc;
  const script = import(`${places.runtime}pyodide.asm.mjs`);
  const createPyodideModule = async (settings) => (await script).default(settings).then(prepare);
  const starting = import(`${places.runtime}pyodide.mjs`).then(({ loadPyodide }) =>
    loadPyodide({ indexURL: places.runtime, createPyodideModule, ...options }),
  );
  return (await Promise.all([starting, script]))[0];
}

// Writes the blocks straight into the interpreter's memory, which Pyodide would not grow to fit them.
function fill(module, packed, heading, size) {
  const touched = module._sbrk(0);
  if (module.HEAP8.length < size) module._sbrk(size - touched);
  // The stack is 10 MB in which nothing is kept, and to clear it would only make the system find that memory.
  const memory = module.HEAPU8.fill(0, 0, module.___stack_low).fill(0, module.___stack_high, touched);
  let at = heading;
  packed.subarray(-size / BLOCK).forEach((used, block) => {
    if (!used) return;
    memory.set(packed.subarray(at, at + BLOCK), block * BLOCK);
    at += BLOCK;
  });
}

// It fails if there is no snapshot, or if that is damaged or of another Pyodide.
export async function restore(places) {
  const kept = await caches.match(places.app + SNAPSHOT, { cacheName: places.cache });
  const [heading, size] = ["heading", "size"].map((name) => Number(kept.headers.get(name)));
  const reading = kept.blob().then(async (blob) => {
    const buffer = await blob.arrayBuffer(); // unlike a response, it knows its size, and is copied only once
    if (checksum(buffer) !== kept.headers.get("checksum")) throw new Error("the snapshot is damaged");
    return new Uint8Array(buffer);
  });
  // Pyodide gets only its heading, and looks at that after `prepare`. So the file is read while it compiles.
  const _loadSnapshot = new Uint8Array(heading);
  const starting = load(places, { _loadSnapshot }, async (module) => {
    const packed = await reading;
    _loadSnapshot.set(packed.subarray(0, heading));
    fill(module, packed, heading, size);
    return module;
  });
  const [pyodide] = await Promise.all([starting, reading]);
  pyodide.runPython("import random; random.seed()");
  return pyodide;
}

export async function startAfresh(places, forSnapshot) {
  const starting = load(places, forSnapshot ? { _makeSnapshot: true, env: { FOR_SNAPSHOT: "1" } } : {});
  const [pyodide, wheel] = await Promise.all([starting, bytes(places.app + places.wheel)]);
  pyodide.FS.writeFile(WHEEL, wheel);
  pyodide.runPython(`import sys; sys.path.append("${WHEEL}")`);
  return pyodide;
}

export async function keepSnapshot(places, pyodide) {
  const whole = pyodide.makeMemorySnapshot();
  const size = pyodide._module.HEAP8.length;
  const heading = whole.length - size;
  const memory = whole.subarray(heading);
  const blocks = [];
  for (let at = 0; at < memory.length; at += BLOCK) blocks.push(memory.subarray(at, at + BLOCK));
  const used = Uint8Array.from(blocks, (block) => block.some(Boolean));
  const parts = [whole.subarray(0, heading), ...blocks.filter((_block, number) => used[number]), used];
  const packed = await new Blob(parts).arrayBuffer();
  const headers = { heading, size, checksum: checksum(packed) };
  const family = places.cache.replace(/[^:]*:snapshot$/, "");
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name.endsWith(":snapshot")) await caches.delete(name);
  }
  await (await caches.open(places.cache)).put(places.app + SNAPSHOT, new Response(packed, { headers }));
}
