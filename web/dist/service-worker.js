const SITE = {"version":"b65f365eb0e3","files":["assets/ChallengePage-cJvxURXc.js","assets/DailyPage-Rakj_lP3.js","assets/ExplorerPage-6u-6Foza.js","assets/ExplorerPage-D9cSJPwb.css","assets/Figures-B8G4o0Kc.js","assets/FileButton-B-rkOhF1.js","assets/GamesPage-CjSRlCaN.css","assets/GamesPage-DSeHv_yJ.js","assets/HintWarning-DfH9cBD1.js","assets/Lesson-BDUFcncA.js","assets/Lesson-DS9DTN6-.css","assets/PasteBox-BNfBsfrm.js","assets/Problem-BgCvgGSz.js","assets/ProgressPage-CTCsLqle.js","assets/ProgressPage-qdRSBsjr.css","assets/ReviewPage-CUqiNutU.css","assets/ReviewPage-DYwDv1av.js","assets/RulesPage-G5iFPgnB.js","assets/SectionPage-7gQwZFsQ.js","assets/SettingsPage-BsbC-K50.css","assets/SettingsPage-CU7e5vKv.js","assets/ShareSheet-DJNTdXwT.css","assets/ShareSheet-Dit_WmEb.js","assets/SharedPage-Cb9E6ctO.js","assets/SolverPage-BfYqxBrw.js","assets/SolverPage-D8ip5_P5.css","assets/StrategyPage-wO38iGtq.js","assets/adviser_bg-P8E_1AyA.wasm","assets/daily-CKbOmKxB.js","assets/daily-D-ppFhg9.css","assets/download-BfA18s0U.js","assets/evaluation-BHp8M_RW.js","assets/files-Cu49RZF_.js","assets/index-D4h2bRMt.css","assets/index-DT--Wf6S.js","assets/links-p2sZwV5H.js","assets/own-D9pqb9na.js","assets/practice-BLMfHwgu.js","assets/practice-DrLfpMi6.css","assets/ratings-CI1tLqiq.js","assets/reading-t7qqQDdP.js","assets/reviews-D6SjfdqW.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rules_bg-DA4YCLm6.wasm","assets/service-DmIodC4W.js","assets/standing-Bs8jegv5.js","assets/words-DZ4YDdv5.js","assets/worker-u7YzCEhW.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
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

