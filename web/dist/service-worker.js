const SITE = {"version":"0878ff3e055f","files":["assets/ChallengePage-ygq8wksA.js","assets/DailyPage-BafLCnBc.js","assets/ExplorerPage-CujT5RzV.js","assets/ExplorerPage-D9cSJPwb.css","assets/Figures-CsKKWzl3.js","assets/FileButton-D4-TgtVT.js","assets/GamesPage-CjSRlCaN.css","assets/GamesPage-RNU-LWbk.js","assets/HintWarning-FooSEA9E.js","assets/Lesson-DS9DTN6-.css","assets/Lesson-rSWieLfQ.js","assets/PasteBox-BBuXfVig.js","assets/Problem-BTHju25O.js","assets/ProgressPage--9w2s2AW.js","assets/ProgressPage-qdRSBsjr.css","assets/ReviewPage-7ePiwTuX.js","assets/ReviewPage-CUqiNutU.css","assets/RulesPage-DHAncO7p.js","assets/SectionPage-Exo9fk6Y.js","assets/SettingsPage-BKvaShhJ.js","assets/SettingsPage-BsbC-K50.css","assets/ShareSheet-DJNTdXwT.css","assets/ShareSheet-DVLfhiqI.js","assets/SharedPage-yDIogwDx.js","assets/SolverPage-CxHeA8xn.js","assets/SolverPage-D8ip5_P5.css","assets/StrategyPage-3BJ6GDlq.js","assets/adviser_bg-CuTAYt_M.wasm","assets/daily-D-ppFhg9.css","assets/daily-DH4pBjNR.js","assets/download-BfA18s0U.js","assets/evaluation-jpwJVNZ9.js","assets/files-Ce8fE01h.js","assets/index-CIoE0p6g.js","assets/index-D4h2bRMt.css","assets/links-aVITyuQx.js","assets/own-DWeVkaar.js","assets/practice-Bex3-oY_.css","assets/practice-DcgC01Ch.js","assets/ratings-DrRjfAqW.js","assets/reading-FurHQReR.js","assets/reviews-BN9TiiL6.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rules_bg-BMQn5Ch4.wasm","assets/service-uM_-lL8w.js","assets/standing-Dvw2S03m.js","assets/words-PHKIh1QM.js","assets/worker-DLBDnphh.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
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

