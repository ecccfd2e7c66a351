const SITE = {"version":"90bc92e9e709","files":["assets/ChallengePage-hlMmRjZl.js","assets/DailyPage-Bonsjbj6.js","assets/ExplorerPage-D4oJrxa5.js","assets/ExplorerPage-D9cSJPwb.css","assets/Figures-D28fnAm9.js","assets/FileButton-D0ocskZb.js","assets/GamesPage-CRf7JIzt.js","assets/GamesPage-CjSRlCaN.css","assets/HintWarning-DuqT5_YF.js","assets/Lesson-Cv-7J9e_.js","assets/Lesson-DS9DTN6-.css","assets/PasteBox-CSSJRq0T.js","assets/Problem-DxCEwrmo.js","assets/ProgressPage-D6_TfB7q.js","assets/ProgressPage-qdRSBsjr.css","assets/ReviewPage-CG2gR4Wx.js","assets/ReviewPage-CUqiNutU.css","assets/RulesPage-4hs16SVI.js","assets/SectionPage-p60MFJ72.js","assets/SettingsPage-BsbC-K50.css","assets/SettingsPage-Ctdk-Jk8.js","assets/ShareSheet-D-Ea-r4j.js","assets/ShareSheet-DJNTdXwT.css","assets/SharedPage-CsKY8kEe.js","assets/SolverPage-D8ip5_P5.css","assets/SolverPage-Dcrh_LJz.js","assets/StrategyPage-BjQl1Ifl.js","assets/adviser_bg-BPCMAri9.wasm","assets/daily-B8wQ3q0i.js","assets/daily-D-ppFhg9.css","assets/download-BfA18s0U.js","assets/evaluation-C077FD7C.js","assets/files-BTZDB6Sn.js","assets/index-D4h2bRMt.css","assets/index-DOjIMxUD.js","assets/links-Ch9kRPtJ.js","assets/own-BkxMyr7U.js","assets/practice-DXl-JrEw.js","assets/practice-DrLfpMi6.css","assets/ratings-MfcJSy3d.js","assets/reading-3Yh2fHej.js","assets/reviews-S-6MHkyS.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rules_bg-DA4YCLm6.wasm","assets/service-uM_-lL8w.js","assets/standing-C2P2wCnA.js","assets/words-BTGiP3Yw.js","assets/worker-BzIi4eMt.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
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

