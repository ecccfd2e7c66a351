const SITE = {"version":"7fcbb553bbee","files":["assets/ChallengePage-DQhLsBiK.js","assets/DailyPage-DS4auuUt.js","assets/ExplorerPage-B1gKcWpO.js","assets/ExplorerPage-D9cSJPwb.css","assets/Figures-QKXlLxoT.js","assets/FileButton-BlYaZ_n7.js","assets/GamesPage-9mT2BIvY.js","assets/GamesPage-CjSRlCaN.css","assets/HintWarning-CfkRrqfI.js","assets/Lesson-0ODlmVMA.js","assets/Lesson-DS9DTN6-.css","assets/PasteBox-D45Dcqk7.js","assets/Problem-VJTtf-RN.js","assets/ProgressPage-qdRSBsjr.css","assets/ProgressPage-zuuU-FGM.js","assets/ReviewPage-BMxzDICd.js","assets/ReviewPage-CUqiNutU.css","assets/RulesPage-Dovii66P.js","assets/SectionPage-ndceHMta.js","assets/SettingsPage-BsbC-K50.css","assets/SettingsPage-BwL6lr9F.js","assets/ShareSheet-BnKsIJV3.js","assets/ShareSheet-DJNTdXwT.css","assets/SharedPage-B9JSuSoP.js","assets/SolverPage-B1y-Gixd.js","assets/SolverPage-D8ip5_P5.css","assets/StrategyPage-ziQi-hAw.js","assets/adviser_bg-fUAPaV6A.wasm","assets/daily-BzjpZJAl.js","assets/daily-D-ppFhg9.css","assets/download-BfA18s0U.js","assets/evaluation-DJPzleXc.js","assets/files-DR-DhdiK.js","assets/index-BTJR9ikR.js","assets/index-D4h2bRMt.css","assets/links-CPkLx4Ti.js","assets/own-BhrCpSEJ.js","assets/practice-Bex3-oY_.css","assets/practice-CGMN0ZE-.js","assets/ratings-BIEvSsF0.js","assets/reading-B7SfoFuy.js","assets/reviews-DhpnCXwu.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rules_bg-BMQn5Ch4.wasm","assets/service-uM_-lL8w.js","assets/standing--zUp29_u.js","assets/words-Ce50LR6x.js","assets/worker-C4KskVVM.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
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

