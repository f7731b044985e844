// Downloads the game and starts it, and says so on the page when it cannot.

const cover = element("cover"), words = speak();

// Mixed means that a file is of another build than this page.
class Mixed extends Error {}

// Only the first trouble is shown, as the rest follow from it.
function fail(trouble, details = "") {
  if (cover.dataset.state === "failed") return;
  cover.dataset.state = "failed";
  [element("status").textContent, element("advice").textContent] = speak()[trouble];
  element("details").textContent = details;
  element("update").hidden = true;
  element("reload").focus();
}

const crash = (details) => fail(/out of memory|cannot allocate/i.test(details) ? "memory" : "crash", details);

function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

function showProgress(share) {
  element("progress").value = share;
  if (cover.dataset.state === "loading") {
    element("status").textContent = share < 1 ? words.loading.replace("{percent}", Math.floor(100 * share)) : words.starting;
  }
}

// The total comes from the build, since Content-Length may be missing, or count compressed bytes.
function progressMeter() {
  let received = 0;
  return new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      showProgress(Math.min(received / build.bytes, 1));
      stream.enqueue(chunk);
    },
  });
}

async function get(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status} ${response.statusText}`);
  return response;
}

// runScript reports whether the script ran.
const runScript = (src, integrity = "") => new Promise((resolve) => {
  document.head.append(Object.assign(document.createElement("script"), { src, integrity, onload: () => resolve(true), onerror: () => resolve(false) }));
});

async function download(suffix) {
  const address = (name) => `${name}?${build.files[name].version}${suffix}`;
  if (!await runScript(address("wasm_exec.js"), build.files["wasm_exec.js"].integrity)) {
    await get(address("wasm_exec.js"));
    throw new Mixed("wasm_exec.js");
  }
  // Compiling while downloading needs this type, which many hosts do not give.
  const { body } = await get(address("busbar.wasm"));
  const program = await WebAssembly.compileStreaming(new Response(body.pipeThrough(progressMeter()), { headers: { "Content-Type": "application/wasm" } }));
  // A check of its integrity would hold back every byte until the last, so Go's own hash of it serves.
  const [stamp] = WebAssembly.Module.customSections(program, "go:buildid");
  if (!new TextDecoder().decode(stamp).includes(build.program)) throw new Mixed("busbar.wasm");
  return program;
}

// Either this page is stale, which a reload mends, or a cache holds a wrong file, which a new address gets past.
async function downloadWhole() {
  try {
    return await download("");
  } catch (error) {
    if (performance.getEntriesByType("navigation")[0]?.type === "reload") return download(`&${Date.now()}`);
    if (!(error instanceof Mixed)) throw error;
    return new Promise(() => location.reload());
  }
}

// Go writes a panic to standard error, which wasm_exec.js only logs.
function recordErrors() {
  const kept = 20000, decoder = new TextDecoder(), write = globalThis.fs.writeSync;
  let text = "";
  globalThis.fs.writeSync = (descriptor, buffer) => {
    if (descriptor === 2) text = (text + decoder.decode(buffer)).slice(-kept);
    return write(descriptor, buffer);
  };
  return () => text.trim();
}

async function play(program) {
  const go = new Go(), errors = recordErrors();
  // A trap, such as a stack that overflows, unwinds past Go without an exit.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) crash(`${errors()}\n${error.stack}`.trim());
  });
  // The game hears this too, and saves.
  addEventListener("webglcontextlost", () => fail("graphics"), { capture: true });
  // The game waits for its saves before it draws or takes input, so it says when the cover can go.
  addEventListener("busbar-drawn", () => {
    if (cover.dataset.state !== "loading") return;
    cover.dataset.state = "playing";
    followUpdates();
  });
  const running = go.run(await WebAssembly.instantiate(program, go.importObject));
  // Ebitengine has added a viewport of its own, and the last one counts.
  const [viewport, ...others] = document.querySelectorAll("meta[name=viewport]");
  for (const other of others) other.content = viewport.content;
  await running;
  crash(errors());
}

async function start() {
  if (location.protocol === "file:") return fail("file");
  if (typeof WebAssembly !== "object") return fail("wasm");
  if (!hasWebGL()) return fail("webgl");
  showProgress(0);
  // What server.js says depends on the host and not on the build, so no cache may answer for it.
  const [program] = await Promise.all([downloadWhole(), runScript(`server.js?${Date.now()}`)]);
  play(program).catch((error) => crash(`${error}\n${error.stack}`));
}

element("reload").addEventListener("click", () => location.reload());
// Safari zooms the page on a pinch, whatever the style says.
addEventListener("gesturestart", (event) => cover.dataset.state === "playing" && event.preventDefault());
start().catch((error) => fail(error instanceof Mixed ? "mixed" : "download", error.message));
