const SITE = {"version":"473fea3ab4fa","files":["assets/ChallengePage-RKvBu6pj.js","assets/DailyPage-B_8NM8jh.js","assets/ExplorerPage-D9cSJPwb.css","assets/ExplorerPage-lHJO1m3F.js","assets/Figures-Bfw9c2Yu.js","assets/FileButton-DHcwRyYK.js","assets/GamesPage-CjSRlCaN.css","assets/GamesPage-DiKTSj4E.js","assets/HintWarning-QSaPH5oG.js","assets/Lesson-DS9DTN6-.css","assets/Lesson-sdsz02Hj.js","assets/PasteBox-Ctx5a-bv.js","assets/Problem-C3on9dX4.js","assets/ProgressPage-RCV8bq8W.js","assets/ProgressPage-qdRSBsjr.css","assets/ReviewPage-BrEy4U9c.js","assets/ReviewPage-CUqiNutU.css","assets/RulesPage-DzYBhNnS.js","assets/SectionPage-CdDF2nGr.js","assets/SettingsPage-BsbC-K50.css","assets/SettingsPage-DUSzeyEQ.js","assets/ShareSheet-BINoIcW8.js","assets/ShareSheet-DJNTdXwT.css","assets/SharedPage-RbtY4BUF.js","assets/SolverPage-B7jxm1iy.js","assets/SolverPage-D8ip5_P5.css","assets/StrategyPage-Dq6BorD0.js","assets/adviser_bg-B4iDmEXH.wasm","assets/daily-B7xXdGao.js","assets/daily-D-ppFhg9.css","assets/download-BfA18s0U.js","assets/evaluation-BRuG146g.js","assets/files-DWX9NvXh.js","assets/index-D4h2bRMt.css","assets/index-XBB5xtB1.js","assets/links-jY7mzf-N.js","assets/own-D6CB0m4x.js","assets/practice-CUfQowXn.js","assets/practice-DrLfpMi6.css","assets/ratings-Bw9gRK6c.js","assets/reading-C-84TQVT.js","assets/reviews-CPWyYkDV.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rules_bg-DA4YCLm6.wasm","assets/service-DmIodC4W.js","assets/standing-kGDJomOZ.js","assets/words-OSaIxDix.js","assets/worker-zukNYPyh.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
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

