// Playing offline, installing, and moving to a new release. Without a service worker, as on plain
// HTTP and in some frames, none of this happens and every file comes from the server.

const WORKER = `${FOLDER}worker.js`;
const CHECK_MILLISECONDS = 2500; // that the start waits to hear of a new release

const pause = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

function askWorker(worker, mayTakeOver) {
    const {port1, port2} = new MessageChannel();
    worker.postMessage(mayTakeOver, [port2]);
    return Promise.race([new Promise(resolve => port1.onmessage = ({data}) => resolve(data)),
                         pause(CHECK_MILLISECONDS)]);
}

// Gives whether the site has a worker, once its first one has installed or failed to.
async function comesToWork(registration) {
    const first = registration.active ? null : registration.installing;
    if (first) {
        await new Promise(resolve => first.onstatechange = resolve);
    }
    return first?.state !== 'redundant';
}

const offline = {
    gatherings: 0, // under way
    fault: '', // that ended the last gathering
    invitation: null, // the browser's, to install
    progress: null, // as last counted

    // Before anything is fetched. It does not return if the page is to be replaced.
    async open() {
        if (!navigator.serviceWorker) {
            return;
        }
        const current = navigator.serviceWorker.controller;
        await cache.open();
        if (current?.scriptURL === WORKER && await this.renew(current)) {
            location.reload();
            await new Promise(ignore);
        }
    },

    // Gives whether a new release has taken over. One that is put off, or that another tab holds
    // up, goes on being fetched and waits for a later start.
    async renew(current) {
        const registration = await navigator.serviceWorker.getRegistration();
        await Promise.race([registration.update().catch(ignore), pause(CHECK_MILLISECONDS)]);
        let isPutOff = false;
        let isShown = false;
        for (let next; !isPutOff && (next = registration.installing ?? registration.waiting);) {
            const report = await askWorker(next, next.state === 'installed');
            if (report && !report.isAlone) {
                break;
            }
            if (!isShown) {
                showMessage(word('renewing'),
                            {remedy: () => isPutOff = true, label: word('later')});
                element('progress').hidden = false;
                isShown = true;
            }
            element('progress').value = report?.share ?? 0;
            await pause(100);
        }
        return registration.active !== current;
    },

    // Once the title is here. It also finishes whatever gathering an earlier visit left undone.
    async register() {
        if (!cache.box) {
            return;
        }
        const isKept = navigator.serviceWorker.controller?.scriptURL === WORKER ||
            await navigator.serviceWorker.register(WORKER).then(comesToWork, () => false);
        if (!isKept) {
            cache.box = null; // no page could use it offline, and no worker would clear it
        } else if (navigator.onLine) {
            await this.gather(cache.wanted());
        }
    },

    async gather(files) {
        this.gatherings++;
        this.fault = await cache.gather(files).then(() => '', cause => cause.kind);
        this.gatherings--;
    },

    gatherEverything() {
        cache.wish(EVERYTHING).catch(ignore);
        this.gather(SITE.files);
    },

    // The game asks in every frame, and the answer changes only with the cache.
    missingBytes() {
        if (this.progress?.held !== cache.held.size) {
            const bytes = sizeOf(SITE.files.filter(file => cache.lacks(file)));
            this.progress = {held: cache.held.size, bytes};
        }
        return this.progress.bytes;
    },

    // An invitation serves once. If it is declined, the browser sends another when it sees fit.
    install() {
        this.invitation?.prompt().catch(ignore);
        this.invitation = null;
    },

    isInstalled: () => navigator.standalone || matchMedia('(display-mode: standalone)').matches,
};

addEventListener('beforeinstallprompt', event => {
    event.preventDefault(); // or a phone would lay its own banner over the game
    offline.invitation = event;
});
addEventListener('appinstalled', () => offline.invitation = null);
