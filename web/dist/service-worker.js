const SITE = {"version":"09b9bd4ea308","files":["assets/ChallengePage-DSN57mfl.js","assets/DailyPage-CrkiyCgs.js","assets/ExplorerPage-D9cSJPwb.css","assets/ExplorerPage-DvTY51-x.js","assets/Figures-CWbytQDa.js","assets/FileButton-BB9W55ZW.js","assets/GamesPage-BI8OEohD.js","assets/GamesPage-CjSRlCaN.css","assets/HintWarning-DXjMm3fb.js","assets/Lesson-DS9DTN6-.css","assets/Lesson-Dvu2Uw-v.js","assets/PasteBox-BSjngrbS.js","assets/Problem-C38iMqKH.js","assets/ProgressPage-BSaeFx4i.js","assets/ProgressPage-qdRSBsjr.css","assets/ReviewPage-CUqiNutU.css","assets/ReviewPage-DmZlYl80.js","assets/RulesPage-4OOfTXGj.js","assets/SectionPage-DyeAQVe_.js","assets/SettingsPage-BsbC-K50.css","assets/SettingsPage-DbVrD9r4.js","assets/ShareSheet-DJNTdXwT.css","assets/ShareSheet-Db2SDTur.js","assets/SharedPage-D0aqFvxa.js","assets/SolverPage-D5L4zvT6.js","assets/SolverPage-D8ip5_P5.css","assets/StrategyPage-Ls7lDeFM.js","assets/adviser_bg-BChrPBAd.wasm","assets/daily-C1gRnNZu.js","assets/daily-D-ppFhg9.css","assets/download-BfA18s0U.js","assets/evaluation-BsEolMIv.js","assets/files-C2GJGh_U.js","assets/index-D4h2bRMt.css","assets/index-f6xgdUjW.js","assets/links-AbjdYnVm.js","assets/own-DBqCpws5.js","assets/practice-Bex3-oY_.css","assets/practice-KtEePyqE.js","assets/ratings-D9utim12.js","assets/reading-BgsMSBDM.js","assets/reviews-DpUJfXw1.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rules_bg-BMQn5Ch4.wasm","assets/service-uM_-lL8w.js","assets/standing-c580wlKY.js","assets/words-BapKOF6P.js","assets/worker-Cb3zXnAP.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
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

