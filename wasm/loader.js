// Downloads the game and starts it, and says so on the page when it cannot.
"use strict";

(() => {
  const { program, bytes } = document.currentScript.dataset;
  const element = (id) => document.getElementById(id);
  const cover = element("cover");

  const troubles = {
    webgl: ["Busbar needs WebGL 2.", "This browser does not offer it. Turn on hardware acceleration in its settings, or try another browser."],
    wasm: ["Busbar needs WebAssembly.", "This browser does not offer it, or has it turned off."],
    file: ["Busbar needs a web server.", "A browser will not load it from a file. In the source folder, run: ./build.sh serve"],
    download: ["Busbar could not be downloaded.", "Check the connection, and try again."],
    crash: ["Busbar has crashed.", "What it had saved is kept. If you report this, please include the text below."],
  };

  // Only the first trouble is shown, as the rest follow from it.
  function fail(trouble, details = "") {
    if (cover.dataset.state === "failed") return;
    cover.dataset.state = "failed";
    [element("status").textContent, element("advice").textContent] = troubles[trouble];
    element("details").textContent = details;
    element("reload").focus();
  }

  function hasWebGL() {
    const context = document.createElement("canvas").getContext("webgl2");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    return Boolean(context);
  }

  // The total comes from the build, since Content-Length may be missing, or count compressed bytes.
  function progressMeter() {
    let received = 0;
    return new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        const share = Math.min(received / Number(bytes), 1);
        element("progress").value = share;
        if (cover.dataset.state === "loading") {
          element("status").textContent = share < 1 ? `Loading… ${Math.floor(100 * share)}%` : "Starting…";
        }
        stream.enqueue(chunk);
      },
    });
  }

  async function download(imports) {
    const response = await fetch(program);
    if (!response.ok) throw new Error(`${response.url} answered ${response.status} ${response.statusText}`);
    // Compiling while downloading needs this type, which many hosts do not give.
    const typed = new Response(response.body.pipeThrough(progressMeter()), { headers: { "Content-Type": "application/wasm" } });
    return (await WebAssembly.instantiateStreaming(typed, imports)).instance;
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

  async function play(go, instance) {
    const errors = recordErrors();
    // A trap, such as running out of memory, unwinds past Go without an exit.
    addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) fail("crash", error.stack);
    });
    const running = go.run(instance);
    requestAnimationFrame(() => {
      if (cover.dataset.state === "loading") cover.dataset.state = "playing";
    });
    await running;
    fail("crash", errors());
  }

  async function start() {
    if (location.protocol === "file:") return fail("file");
    if (typeof WebAssembly !== "object") return fail("wasm");
    if (!hasWebGL()) return fail("webgl");
    if (typeof Go !== "function") return fail("download", "wasm_exec.js is missing");
    const go = new Go();
    const instance = await download(go.importObject);
    play(go, instance).catch((error) => fail("crash", error.stack));
  }

  element("reload").addEventListener("click", () => location.reload());
  start().catch((error) => fail("download", error.message));
})();
