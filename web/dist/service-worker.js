const SITE = {"version":"229c4ce798dc","files":["assets/ChallengePage-CVov-Thz.js","assets/DailyPage-B5k2fPod.js","assets/ExplorerPage-D9cSJPwb.css","assets/ExplorerPage-mbl1SnsB.js","assets/Figures-C6nAvLom.js","assets/FileButton-Ca5vSJY2.js","assets/GamesPage-CjSRlCaN.css","assets/GamesPage-Dd2rI8ch.js","assets/HintWarning-NXkbpAev.js","assets/Lesson-BakbKk3Q.js","assets/Lesson-DS9DTN6-.css","assets/PasteBox-BkEjRkv2.js","assets/Problem-BmkhAC6J.js","assets/ProgressPage-eP2JY4KS.js","assets/ProgressPage-qdRSBsjr.css","assets/ReviewPage-Bc_b02kJ.js","assets/ReviewPage-CUqiNutU.css","assets/RulesPage-BXvP3Yu_.js","assets/SectionPage-B7ly7GPQ.js","assets/SettingsPage-BsbC-K50.css","assets/SettingsPage-CqogqBRl.js","assets/ShareSheet-CWhOg9MO.js","assets/ShareSheet-DJNTdXwT.css","assets/SharedPage-BfbCopAV.js","assets/SolverPage-D8ip5_P5.css","assets/SolverPage-DReuUz4x.js","assets/StrategyPage-_luItPAL.js","assets/adviser_bg-Pssxbw__.wasm","assets/daily-D-ppFhg9.css","assets/daily-DqhPnYsT.js","assets/download-BfA18s0U.js","assets/evaluation-DPoDBcou.js","assets/files-D_OwgSlD.js","assets/index-CRv74RAp.js","assets/index-D4h2bRMt.css","assets/links-DHRnEaUQ.js","assets/own-fzDhnGMr.js","assets/practice-1McZP770.js","assets/practice-Bex3-oY_.css","assets/ratings-T_qdCyc_.js","assets/reading-A-LWUApn.js","assets/reviews-C2b3pfz4.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rules_bg-BMQn5Ch4.wasm","assets/service-uM_-lL8w.js","assets/standing-Q1OCynot.js","assets/words-C2KUFDpV.js","assets/worker-DBiq8mCh.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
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

