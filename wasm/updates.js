// Keeps the game for playing offline, where a browser can, and says when there is a newer one.

// The page that a reload would bring. Under a service worker, that is a new one only once all of it is kept.
async function lookForUpdate() {
  const page = await (await fetch(location.pathname, { cache: "no-cache" })).text();
  const found = page.match(/data-build="?(\w+)/)?.[1];
  if (found && found !== build.build && found !== element("update").dataset.offered) {
    speak();
    element("update").dataset.offered = found;
    element("update").hidden = false;
  }
}

// A browser offers no service worker on plain HTTP, and may refuse one in a frame.
async function keepOffline() {
  const workers = navigator.serviceWorker;
  workers.addEventListener("controllerchange", () => lookForUpdate().catch(console.info));
  await workers.register("sw.js");
  const registration = await workers.ready;
  // On a first visit, the font may have come before the worker did.
  new PerformanceObserver((fetched) => {
    for (const { name } of fetched.getEntries()) registration.active.postMessage(name);
  }).observe({ type: "resource", buffered: true });
}

function followUpdates() {
  const halfAnHour = 30 * 60 * 1000;
  const look = () => {
    if (document.hidden) return;
    lookForUpdate().catch(console.info);
    // Registering again retries a first install that failed, and updating looks for a later one.
    (async () => (await navigator.serviceWorker.register("sw.js")).update())().catch(console.info);
  };
  keepOffline().catch(console.info);
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  setInterval(look, halfAnHour);
  look();

  element("update-now").addEventListener("click", () => location.reload());
  element("update-later").addEventListener("click", () => {
    element("update").hidden = true;
    document.querySelector("canvas").focus();
  });
}
