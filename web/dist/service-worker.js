const SITE = {"version":"fd83a63f99c4","files":["assets/ChallengePage-6H5UAzLP.js","assets/DailyPage-ByKOeC7W.js","assets/ExplorerPage-D9cSJPwb.css","assets/ExplorerPage-YDbRlWQ2.js","assets/Figures-KFYZhihW.js","assets/FileButton-DrmX_w2U.js","assets/GamesPage--QCIvSEX.js","assets/GamesPage-CjSRlCaN.css","assets/HintWarning-NFAXQo03.js","assets/Lesson-CHCwHOmz.js","assets/Lesson-DS9DTN6-.css","assets/PasteBox-CArR0jZr.js","assets/Problem-BJ6fhuiE.js","assets/ProgressPage-CzpaP5Jp.js","assets/ProgressPage-qdRSBsjr.css","assets/ReviewPage-B-kqBU2I.js","assets/ReviewPage-CUqiNutU.css","assets/RulesPage-W5zlZ-YM.js","assets/SectionPage-BueN9np7.js","assets/SettingsPage-BX0UipZC.js","assets/SettingsPage-BsbC-K50.css","assets/ShareSheet-DJNTdXwT.css","assets/ShareSheet-Dzi_EPzq.js","assets/SharedPage-Dh2Xi0ni.js","assets/SolverPage-B9s0va1T.js","assets/SolverPage-D8ip5_P5.css","assets/StrategyPage-NCfDH8sc.js","assets/adviser_bg-CAC6rUlS.wasm","assets/daily-D-ppFhg9.css","assets/daily-DHe2isIE.js","assets/download-BfA18s0U.js","assets/evaluation-Cfja6N3f.js","assets/files-DGnYpPvL.js","assets/index-CJR74i0j.js","assets/index-D4h2bRMt.css","assets/links-CWHcYj8T.js","assets/own-BqQ-hhqd.js","assets/practice-Bex3-oY_.css","assets/practice-DREQUQ8s.js","assets/ratings-BFJXfym7.js","assets/reading-DdGSGJZb.js","assets/reviews-fm3cqtv8.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rules_bg-BMQn5Ch4.wasm","assets/service-uM_-lL8w.js","assets/standing-CKBtK3ry.js","assets/words-Ba2tc57I.js","assets/worker-DbCO2qkw.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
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

