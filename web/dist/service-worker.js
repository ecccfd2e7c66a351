const SITE = {"version":"4e251507e50e","files":["assets/ChallengePage-BGvZ8kOe.js","assets/DailyPage-DlBL0Ohb.js","assets/ExplorerPage-D9cSJPwb.css","assets/ExplorerPage-ZBAPiZSB.js","assets/Figures-BOc83pQw.js","assets/FileButton-C4y169w9.js","assets/GamesPage-CjSRlCaN.css","assets/GamesPage-Cs1QBPX3.js","assets/HintWarning-D5JeB2M0.js","assets/Lesson-CJ08kImI.js","assets/Lesson-DS9DTN6-.css","assets/PasteBox-BjjtbGFb.js","assets/Problem-BgzxWTmn.js","assets/ProgressPage-CdlthkM9.js","assets/ProgressPage-qdRSBsjr.css","assets/ReviewPage-CUqiNutU.css","assets/ReviewPage-DIChgEJm.js","assets/RulesPage-4Z6knyqq.js","assets/SectionPage-_st-88KU.js","assets/SettingsPage-BsbC-K50.css","assets/SettingsPage-CEcLOW8p.js","assets/ShareSheet-Ca_rYDKA.js","assets/ShareSheet-DJNTdXwT.css","assets/SharedPage-D7msmSYT.js","assets/SolverPage-D8ip5_P5.css","assets/SolverPage-FzmkLyDS.js","assets/StrategyPage-CKllPai1.js","assets/adviser_bg-DtPqAPZH.wasm","assets/daily-Bo-8LUDc.js","assets/daily-D-ppFhg9.css","assets/download-BfA18s0U.js","assets/evaluation-2ontpKQi.js","assets/files-C5f9n4Cn.js","assets/index-D4h2bRMt.css","assets/index-H-08nG1u.js","assets/links-D0NPp62d.js","assets/own-Dxkfq0v-.js","assets/practice-Bex3-oY_.css","assets/practice-CnkY_HJz.js","assets/ratings-M8Q9ewiU.js","assets/reading-SO10HgZi.js","assets/reviews-D7Qxjpn0.js","assets/rolldown-runtime-P3Pd_6ND.js","assets/rules_bg-DA4YCLm6.wasm","assets/service-uM_-lL8w.js","assets/standing-Bwj8-l1F.js","assets/words-ClmpnZxA.js","assets/worker-BA0EiZyi.js","icon-192.png","icon-512.png","icon.svg","./","manifest.webmanifest"]};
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

