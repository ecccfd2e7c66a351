const SITE = {"version":"e27d57bf8fb6","files":["assets/ChallengePage-DKikP14z.js","assets/DailyPage-BVR3PgqD.js","assets/ExplorerPage-C7E28sYH.js","assets/ExplorerPage-D9cSJPwb.css","assets/Figures-DFLBtdPK.js","assets/FileButton-DCAusVGl.js","assets/GamesPage-CjSRlCaN.css","assets/GamesPage-D0E0mSAj.js","assets/HintWarning-Dqri_z50.js","assets/Lesson-CSPp6ggZ.js","assets/Lesson-DS9DTN6-.css","assets/PasteBox-CPXDgm6j.js","assets/Problem-B1svKOGQ.js","assets/ProgressPage-TQMA5wcW.js","assets/ProgressPage-qdRSBsjr.css","assets/ReviewPage-BQjvnsJW.js","assets/ReviewPage-CUqiNutU.css","assets/RulesPage-BESBB8-K.js","assets/SectionPage-ClRPrHRF.js","assets/SettingsPage-BsbC-K50.css","assets/SettingsPage-D7d3UAyd.js","assets/ShareSheet-DJNTdXwT.css","assets/ShareSheet-L3YoS1iU.js","assets/SharedPage-CDdcqX8G.js","assets/SolverPage-D8ip5_P5.css","assets/SolverPage-DkbDnFz3.js","assets/StrategyPage-Cg_atv_j.js","assets/adviser_bg-DNNxVHsc.wasm","assets/daily-D-ppFhg9.css","assets/daily-MuFAMF2V.js","assets/download-BfA18s0U.js","assets/evaluation-CEJk5aGr.js","assets/files-BWOhfQkQ.js","assets/index-D4h2bRMt.css","assets/index-DetOtEw9.js","assets/links-BqR7065J.js","assets/own-BMgpBKP_.js","assets/practice-Bex3-oY_.css","assets/practice-Pokcyfq1.js","assets/ratings-D-dNQcSS.js","assets/reading-D8y5YBUL.js","assets/reviews-CZ3nBz9D.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rules_bg-paSDahzc.wasm","assets/service-uM_-lL8w.js","assets/standing-By2JTmG_.js","assets/words-D9NA0MFx.js","assets/worker-COfaROT4.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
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

