const SITE = {"version":"41c036d1015f","files":["assets/ChallengePage-BrPhqyN6.js","assets/DailyPage-DpZXQkkv.js","assets/ExplorerPage-D9cSJPwb.css","assets/ExplorerPage-DdVp6mnX.js","assets/Figures-B7W4cCSf.js","assets/FileButton-EapGG1sA.js","assets/GamesPage-CjSRlCaN.css","assets/GamesPage-D_ngUZmc.js","assets/HintWarning-CKUa0aNw.js","assets/Lesson-DS9DTN6-.css","assets/Lesson-Dtt2x11t.js","assets/PasteBox-C_JlWDDw.js","assets/Problem-DpzJ-WTg.js","assets/ProgressPage-DPT-INg5.js","assets/ProgressPage-qdRSBsjr.css","assets/ReviewPage-CUqiNutU.css","assets/ReviewPage-IJ5ceF_c.js","assets/RulesPage-BARoYQB9.js","assets/SectionPage-Bkzq5LMq.js","assets/SettingsPage-BKmcoB49.js","assets/SettingsPage-BsbC-K50.css","assets/ShareSheet-BpPfWYiu.js","assets/ShareSheet-DJNTdXwT.css","assets/SharedPage-B62MBCSd.js","assets/SolverPage-CTp16NTq.js","assets/SolverPage-D8ip5_P5.css","assets/StrategyPage-CoIfd4YV.js","assets/adviser_bg-fUAPaV6A.wasm","assets/daily-BAOFtknt.js","assets/daily-D-ppFhg9.css","assets/download-BfA18s0U.js","assets/evaluation-ByrekQPv.js","assets/files-DMmQTPDE.js","assets/index-BRuUKgwo.js","assets/index-D4h2bRMt.css","assets/links-DaipUCiQ.js","assets/own-DyIr9-UK.js","assets/practice-Bex3-oY_.css","assets/practice-iZWpw5Db.js","assets/ratings-BDsedCJ7.js","assets/reading-DNfgZ5ee.js","assets/reviews-B8wAqbRm.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rules_bg-BMQn5Ch4.wasm","assets/service-uM_-lL8w.js","assets/standing-fxZbY0f9.js","assets/words-CiIyMqE8.js","assets/worker-C4KskVVM.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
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

