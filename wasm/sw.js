// The service worker, which keeps one whole build for playing offline.
//
// Each file is kept under its name and hash, and only if it has that hash. So builds cannot mix,
// an update fetches only what has changed, and one that fails leaves the last build as it was.
"use strict";

const build = {{json .}};
const { scope } = registration, page = "index.html", host = "server.js";

// Other copies of the game may share the origin.
const shelf = () => caches.open(`busbar ${scope}`);
const versionOf = (name) => name === page ? build.build : build.files[name].version;
const addressOf = (name) => `${scope}${name}?${versionOf(name)}`;

async function fetchChecked(name, address) {
  const response = await fetch(address, { integrity: build.files[name]?.integrity });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  if (name !== page) return response;
  // Some hosts add to a page, and some redirect it, which a browser would refuse from here.
  const text = await response.text();
  if (!text.includes(build.build)) throw new Error(`${address} is of another build`);
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function keep(name) {
  const cache = await shelf(), address = addressOf(name), kept = await cache.match(address);
  if (kept) return kept;
  // The second try gets past any cache that holds a wrong file.
  const response = await fetchChecked(name, address).catch(() => fetchChecked(name, `${address}&${Date.now()}`));
  await cache.put(address, response.clone());
  return response;
}

// The host's own answer, or its last one if it is away or slow.
async function askHost() {
  const cache = await shelf(), patience = 3000;
  const answer = await fetch(host, { cache: "no-store", signal: AbortSignal.timeout(patience) }).catch(() => Response.error());
  if (!answer.ok) return await cache.match(host) ?? answer;
  await cache.put(host, answer.clone()).catch(console.info);
  return answer;
}

async function install() {
  const used = (await (await shelf()).keys()).map(({ url }) => nameOf(url));
  const wanted = Object.keys(build.files).filter((name) => !build.files[name].onDemand || used.includes(name));
  // The page goes first, as it is the cheapest way to find an upload that is under way.
  await keep(page);
  await Promise.all([askHost(), ...wanted.map(keep)]);
  // An open game has all that it needs in memory, so it runs on.
  await skipWaiting();
}

async function activate() {
  const cache = await shelf(), current = [scope + host, ...[page, ...Object.keys(build.files)].map(addressOf)];
  for (const request of await cache.keys()) {
    if (!current.includes(request.url)) await cache.delete(request);
  }
  await clients.claim();
}

function nameOf(address) {
  const { origin, pathname } = new URL(address), path = origin + pathname;
  return path.startsWith(scope) ? path.slice(scope.length) || page : "";
}

// A file that is asked for by another hash is for a page of another build, which checks it for itself.
function isOurs(address) {
  const name = nameOf(address);
  return name === page || Object.hasOwn(build.files, name) && ["", `?${versionOf(name)}`].includes(new URL(address).search);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));

addEventListener("fetch", (event) => {
  const { request } = event, name = nameOf(request.url);
  if (request.method !== "GET") return;
  if (name === host) event.respondWith(askHost().catch(() => fetch(request)));
  else if (isOurs(request.url)) event.respondWith(keep(name).catch(() => fetch(request)));
});

// A page names each file that it has fetched.
addEventListener("message", (event) => {
  if (isOurs(event.data)) event.waitUntil(keep(nameOf(event.data)));
});
