const SITE = {"version":"da652101dab2","files":["assets/adviser_bg-DxdLoVCn.wasm","assets/index-DxaKMrGQ.css","assets/index-pbijIvqe.js","assets/own-XJ7fVkiy.js","assets/rules_bg-BB34nE2K.wasm","assets/service-Bl9m2k3X.js","assets/worker-BznKXLbs.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
const PREFIX = `tilemax-app ${new URL(self.registration.scope).pathname} `;
const CACHE = PREFIX + SITE.version;
/** How long a slow network may hold up a page that is in the cache. */
const PATIENCE_MS = 1500;
const olderCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
async function install() {
	const cache = await caches.open(CACHE);
	// Only the files under assets/ have a hash in their name; the rest may be stale in the HTTP cache.
	const mode = (file) => file.startsWith("assets/") ? "default" : "no-cache";
	await cache.addAll(SITE.files.map((file) => new Request(file, { cache: mode(file) })));
	await self.skipWaiting();
}
/** Keeps the version before this one too: a tab that is still open may need its files. */
async function activate() {
	await Promise.all((await olderCaches()).slice(0, -1).map((name) => caches.delete(name)));
	await self.clients.claim();
}
/** The network's page if it comes in time, so that an update shows at once; else the kept one. */
async function page(request) {
	const fresh = fetch(request);
	const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
	const response = await Promise.race([fresh.catch(() => undefined), late]);
	if (response && response.status < 400) return response;
	return await caches.match("./", {
		cacheName: CACHE,
		ignoreVary: true
	}) ?? fresh;
}
/** Only from the app's own caches: the net's may hold the damaged copy that this is to replace. */
async function file(request) {
	for (const cacheName of [CACHE, ...await olderCaches()]) {
		const kept = await caches.match(request, {
			cacheName,
			ignoreVary: true
		});
		if (kept) return kept;
	}
	return fetch(request);
}
self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
	const { request } = event;
	const path = request.url.slice(self.registration.scope.length).replace(/[?#].*/, "");
	if (request.method !== "GET" || !request.url.startsWith(self.registration.scope)) return;
	if (path === "" || path === "index.html") event.respondWith(page(request));
	else if (path.startsWith("assets/") || SITE.files.includes(path)) event.respondWith(file(request));
});

