const SITE = {"version":"6beb18ba777b","files":["assets/ChallengePage-Bu73iNg5.js","assets/DailyPage-CV3LgoYp.js","assets/ExplorerPage-D9cSJPwb.css","assets/ExplorerPage-oAESWJAB.js","assets/Figures-CNx4TTu1.js","assets/FileButton-DNxj-l44.js","assets/GamesPage-8VAwfHNs.js","assets/GamesPage-CjSRlCaN.css","assets/HintWarning-RykFNE7n.js","assets/Lesson-BbxF5lrR.js","assets/Lesson-DS9DTN6-.css","assets/PasteBox-OvTQ0th8.js","assets/Problem-DtcWb9pr.js","assets/ProgressPage-BmaT3Cyk.js","assets/ProgressPage-qdRSBsjr.css","assets/ReviewPage-CUqiNutU.css","assets/ReviewPage-Dw4w0Ups.js","assets/RulesPage-PYDwUgCN.js","assets/SectionPage-D8emLg5a.js","assets/SettingsPage-BWqIY0Bq.js","assets/SettingsPage-BsbC-K50.css","assets/ShareSheet-B04Gfrz0.js","assets/ShareSheet-DJNTdXwT.css","assets/SharedPage-l08Z27y3.js","assets/SolverPage-C85JeRQu.js","assets/SolverPage-D8ip5_P5.css","assets/StrategyPage-D4HibxLj.js","assets/adviser_bg-DwUbMZel.wasm","assets/daily-CHBTL7Qq.js","assets/daily-D-ppFhg9.css","assets/download-BfA18s0U.js","assets/evaluation-EEpDrl7C.js","assets/files-eQD8Ntu6.js","assets/index-D4h2bRMt.css","assets/index-DDFfmBGp.js","assets/links-DKcMGmnh.js","assets/own-BjBY09me.js","assets/practice-BE4PSVzb.js","assets/practice-Bex3-oY_.css","assets/ratings-D9Xug849.js","assets/reading-B6COJWO7.js","assets/reviews-D_yJq8e6.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rules_bg-DA4YCLm6.wasm","assets/service-uM_-lL8w.js","assets/standing-CAJV1r6c.js","assets/words-BETc8v7_.js","assets/worker-DL7PMITH.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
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

