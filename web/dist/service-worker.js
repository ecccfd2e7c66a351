const SITE = {"version":"8e7632e79a24","files":["assets/ChallengePage-BQc5baf3.js","assets/DailyPage-BBSX4HYf.js","assets/ExplorerPage-D9cSJPwb.css","assets/ExplorerPage-H_Styvui.js","assets/Figures-CHYT4FI5.js","assets/FileButton-BRkkUm6C.js","assets/GamesPage-CPu6vlbF.js","assets/GamesPage-CjSRlCaN.css","assets/HintWarning-EHCypptM.js","assets/Lesson-Bh-Dep81.js","assets/Lesson-DS9DTN6-.css","assets/PasteBox-C7ZSrFkF.js","assets/Problem-DOF4wUUV.js","assets/ProgressPage-CAwEp8IT.js","assets/ProgressPage-qdRSBsjr.css","assets/ReviewPage-CUqiNutU.css","assets/ReviewPage-QWB814vp.js","assets/RulesPage-qBklXy23.js","assets/SectionPage-C4SCdBkC.js","assets/SettingsPage-B6L7MdbK.js","assets/SettingsPage-BsbC-K50.css","assets/ShareSheet-BUicN5Ae.js","assets/ShareSheet-DJNTdXwT.css","assets/SharedPage-x5ozut56.js","assets/SolverPage-BeAyYkbl.js","assets/SolverPage-D8ip5_P5.css","assets/StrategyPage-CHAuGn03.js","assets/adviser_bg-6gXNjBop.wasm","assets/daily-D-ppFhg9.css","assets/daily-D4ajD8mz.js","assets/download-BfA18s0U.js","assets/evaluation-PH8OxOwa.js","assets/files-Cmhc-mkO.js","assets/index-BE4-wyNS.js","assets/index-D4h2bRMt.css","assets/links-PQ8MAutY.js","assets/own-DouXzb13.js","assets/practice-Bex3-oY_.css","assets/practice-CTpgO55_.js","assets/ratings-BQ7T9-Sp.js","assets/reading-xD4h7uE2.js","assets/reviews-DR7Il2ne.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rules_bg-BMQn5Ch4.wasm","assets/service-uM_-lL8w.js","assets/standing-CagqflLJ.js","assets/words-D88d3fr0.js","assets/worker-BUDG7Ut-.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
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

