// Fetching the files that SITE lists, and keeping them for play offline. The page and the service
// worker both have this script, each with the list of its own release.

const MOST_AT_ONCE = 6;
const STALL_MILLISECONDS = 30000;
const FOLDER = new URL('.', location).href;
const EVERYTHING = 'everything'; // is wished for as a part is

// A file's name on the server holds its hash, so no release can be given another's file.
const addressOf = file => FOLDER + file.name.replace(/(\.[^./]*)?$/, `.${file.version}$&`);
const nameAt = address => address.slice(FOLDER.length)
    .replace(/\.[0-9a-f]{10}(?=(\.[^./]*)?$)/, '');
const sizeOf = files => files.reduce((sum, file) => sum + file.size, 0);

// `kind` is one of web/offline_library.js's FAULTS.
const fault = (kind, file) => Object.assign(new Error(`${file.name}: ${kind}`), {kind});

// Plain HTTP has no digests, and no cache in which a damaged file could stay.
async function hasItsHash(file, bytes) {
    const digest = await crypto.subtle?.digest('SHA-1', bytes);
    return !digest || Array.from(new Uint8Array(digest), byte => byte.toString(16).padStart(2, '0'))
        .join('').startsWith(file.version);
}

async function isOutdated() {
    const response = await fetch(`${FOLDER}worker.js`, {cache: 'no-store'});
    const served = (await response.text()).match(/release: '(\w+)'/)?.[1];
    return !!served && served !== SITE.release;
}

// Counts in `file.received`. One that has failed before may be wrong in the browser's own cache.
async function fetchWhole(file) {
    const stall = new AbortController();
    const wait = () => setTimeout(() => stall.abort(), STALL_MILLISECONDS);
    let timer = wait();
    try {
        const response = await fetch(addressOf(file), {
            signal: stall.signal,
            cache: file.failedAt ? 'reload' : 'force-cache',
        });
        if (!response.ok) {
            throw fault(await isOutdated() ? 'outdated' : 'broken', file);
        }
        const bytes = new Uint8Array(file.size);
        const reader = response.body.getReader();
        let size = 0;
        for (let piece; !(piece = await reader.read()).done;) {
            if (size + piece.value.length > file.size) {
                throw fault('broken', file);
            }
            bytes.set(piece.value, size);
            file.received = size += piece.value.length;
            clearTimeout(timer);
            timer = wait();
        }
        if (size !== file.size || !await hasItsHash(file, bytes)) {
            throw fault('broken', file);
        }
        return bytes;
    } catch (cause) {
        Object.assign(file, {received: 0, failedAt: performance.now()});
        throw cause.kind ? cause : fault('unreachable', file);
    } finally {
        clearTimeout(timer);
    }
}

// Releases share one cache, so a file that has not changed is neither fetched nor stored twice.
// Beside the files it has a wish for each part that the player has had, which outlives them.
const cache = {
    box: null, // stays so where the browser has none to give
    held: new Set(), // addresses
    WISHES: `${FOLDER}wish/`,

    async open() {
        this.box = await caches.open(`clew ${FOLDER}`);
        this.held = new Set((await this.box.keys()).map(request => request.url));
    },

    async put(address, response) {
        await this.box.put(address, response);
        this.held.add(address);
    },

    async read(file) {
        const response = await this.box?.match(addressOf(file));
        const bytes = response && new Uint8Array(await response.arrayBuffer());
        return bytes?.length === file.size ? bytes : null;
    },

    async wish(part) {
        await this.put(this.WISHES + part, new Response(''));
    },

    lacks(file) {
        return !this.held.has(addressOf(file));
    },

    // The files of this release that the player has had in any, or has wished for.
    wanted() {
        const names = new Set([...this.held].map(nameAt));
        return SITE.files.filter(file => names.has(file.name) || [EVERYTHING, ...file.parts].some(
            part => this.held.has(this.WISHES + part)));
    },

    // Fetches and keeps those that it lacks, and stops at the first fault.
    async gather(files) {
        const waiting = files.filter(file => this.lacks(file));
        const work = async () => {
            for (let file; (file = waiting.shift());) {
                await this.put(addressOf(file), new Response(await fetchWhole(file))).catch(() => {
                    throw fault('no_room', file);
                });
            }
        };
        await Promise.all(Array.from({length: MOST_AT_ONCE}, work))
            .finally(() => waiting.length = 0);
    },
};
