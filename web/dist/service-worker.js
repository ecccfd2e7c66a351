const SITE = {"version":"7df088c4caae","files":["assets/ChallengePage-BxBP8Gbb.js","assets/DailyPage-C2UVj3lY.js","assets/ExplorerPage-D9cSJPwb.css","assets/ExplorerPage-iX5Jcelz.js","assets/Figures-BPY8312o.js","assets/FileButton-DdyGTzQ6.js","assets/GamesPage-BuACvi8N.js","assets/GamesPage-CjSRlCaN.css","assets/HintWarning-CAUR3Nxj.js","assets/Lesson-DS9DTN6-.css","assets/Lesson-HtE9U-7e.js","assets/PasteBox-Cpojrfbl.js","assets/Problem-6ZnsIapd.js","assets/ProgressPage-CNh8CZFD.js","assets/ProgressPage-qdRSBsjr.css","assets/ReviewPage-BGxFsZwa.js","assets/ReviewPage-CUqiNutU.css","assets/RulesPage-B6ugA_uI.js","assets/SectionPage-V4PCoeg0.js","assets/SettingsPage-BsbC-K50.css","assets/SettingsPage-CBOqOmT_.js","assets/ShareSheet-DJNTdXwT.css","assets/ShareSheet-Dyhj1axv.js","assets/SharedPage-B-XrW0lE.js","assets/SolverPage-D8ip5_P5.css","assets/SolverPage-aRNfv4rQ.js","assets/StrategyPage-C8rfjNgJ.js","assets/adviser_bg-BPCMAri9.wasm","assets/daily-BYkThTqd.js","assets/daily-D-ppFhg9.css","assets/download-BfA18s0U.js","assets/evaluation-xYmhrY8j.js","assets/files-CpBM75d9.js","assets/index-CIjJfvVJ.js","assets/index-D4h2bRMt.css","assets/links-HYH_26J9.js","assets/own-CWNdi3Dh.js","assets/practice-Bex3-oY_.css","assets/practice-Dd7HjaKl.js","assets/ratings-B_RDOmoL.js","assets/reading-CgOVsR5y.js","assets/reviews-CuifXAbO.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rules_bg-DA4YCLm6.wasm","assets/service-uM_-lL8w.js","assets/standing-Cst-PUGJ.js","assets/words-BWyPrr-G.js","assets/worker-BzIi4eMt.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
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

