// The service worker. It answers for the page itself; the page reads its data from the cache.
//
// Each release has a worker of its own, which installs only once it has all that the player had of
// the last. It takes over when no page is open, or when the only one asks before it starts to play.

const PAGE_FILES = ['index.html', 'icon.png', 'manifest.json'];

const keyOf = name => `${FOLDER}${name}?release=${SITE.release}`;
const nameIn = address => address.split(/[?#]/)[0].replace(FOLDER, '') || 'index.html';

let coming = []; // the files that this release had to fetch

async function keepPage() {
    for (const name of PAGE_FILES) {
        const response = await fetch(FOLDER + name, {cache: 'no-cache'});
        const body = await response.blob();
        const isOurs = name !== 'index.html' || (await body.text()).includes(SITE.release);
        if (!response.ok || !isOurs) {
            throw new Error(`${name} is not this release's`); // as while one is being uploaded
        }
        // Anew, since a page may not be answered with what came through a redirect.
        await cache.put(keyOf(name), new Response(body, {headers: response.headers}));
    }
}

async function install() {
    await cache.open();
    await keepPage();
    coming = cache.wanted().filter(file => cache.lacks(file));
    await cache.gather(coming);
}

async function dropOtherReleases() {
    await cache.open();
    const ours = new Set([...SITE.files.map(addressOf), ...PAGE_FILES.map(keyOf)]);
    for (const address of cache.held) {
        const isNewerComing = registration.installing || registration.waiting;
        if (!isNewerComing && !ours.has(address) && !address.startsWith(cache.WISHES)) {
            await cache.box.delete(address);
        }
    }
}

async function answer(event, name) {
    const kept = await caches.match(keyOf(name)).catch(() => null);
    if (!kept) {
        event.waitUntil(cache.open().then(keepPage).catch(() => {}));
    }
    return kept ?? fetch(event.request);
}

// From a page that has yet to start the game: see offline.js.
async function report({data: mayTakeOver, source, ports}) {
    const pages = await clients.matchAll({includeUncontrolled: true});
    const isAlone = !pages.some(page => nameIn(page.url) === 'index.html' && page.id !== source.id);
    const received = coming.reduce((sum, file) => sum + (file.received ?? 0), 0);
    ports[0].postMessage({isAlone, share: received / Math.max(sizeOf(coming), 1)});
    if (isAlone && mayTakeOver) {
        skipWaiting();
    }
}

addEventListener('install', event => event.waitUntil(install()));
addEventListener('activate', event => event.waitUntil(clients.claim().then(dropOtherReleases)));
addEventListener('message', event => event.waitUntil(report(event)));
addEventListener('fetch', event => {
    const name = nameIn(event.request.url);
    if (event.request.method === 'GET' && PAGE_FILES.includes(name)) {
        event.respondWith(answer(event, name));
    }
});
