const SITE = {"version":"a21079ac2931","files":["assets/ChallengePage-lO2FYRS1.js","assets/DailyPage-DeVhptlK.js","assets/ExplorerPage-CkhcTHWs.js","assets/ExplorerPage-D9cSJPwb.css","assets/Figures-D0zZybMZ.js","assets/FileButton-BPgmxh0l.js","assets/GamesPage-B0lDiA3J.js","assets/GamesPage-CjSRlCaN.css","assets/HintWarning-CiCBsM6I.js","assets/Lesson-DS9DTN6-.css","assets/Lesson-wbB3xd4D.js","assets/PasteBox-DJp1LykH.js","assets/Problem-nn2BFsBF.js","assets/ProgressPage--YDiT_ER.js","assets/ProgressPage-qdRSBsjr.css","assets/ReviewPage-COAVmnSU.js","assets/ReviewPage-CUqiNutU.css","assets/RulesPage-C8VwF93-.js","assets/SectionPage-BSx0T9Hf.js","assets/SettingsPage-BsbC-K50.css","assets/SettingsPage-CbCRogJe.js","assets/ShareSheet-BW0NObDd.js","assets/ShareSheet-DJNTdXwT.css","assets/SharedPage-Dm4oISTo.js","assets/SolverPage-CJCb-KbY.js","assets/SolverPage-D8ip5_P5.css","assets/StrategyPage-BGZw9vZ0.js","assets/adviser_bg-B9_u-sBh.wasm","assets/daily-D-ppFhg9.css","assets/daily-x-dszPKV.js","assets/download-BfA18s0U.js","assets/evaluation-jJ0U-B8Y.js","assets/files--V07PSrC.js","assets/index-D4h2bRMt.css","assets/index-DwrRoP9o.js","assets/links-BXGUe5YL.js","assets/own-CTa9RM4g.js","assets/practice-Bex3-oY_.css","assets/practice-BfoIAqVM.js","assets/ratings-BzX8onXr.js","assets/reading-ov7FF5lu.js","assets/reviews-Dpzzz-fe.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rules_bg-BMQn5Ch4.wasm","assets/service-uM_-lL8w.js","assets/standing-ENWvBdPq.js","assets/words-Dv29ZmHX.js","assets/worker-6KV-9fAZ.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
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

