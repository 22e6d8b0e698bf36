// Bringing the files that SITE lists, a part at a time, into the game's file system.

const RETRY_MILLISECONDS = 10000; // for a file that the game can do without meanwhile

// The path and the size of each of the game's files that it holds, in order. Most are in bundles.
const contentsOf = file => file.members?.map(
    ([name, size]) => [file.name.replace(/[^/]*$/, name), size]) ?? [[file.name, file.size]];

const downloads = {
    files: SITE.files.map(file => ({...file, received: 0, state: 'absent'})),
    holders: new Map(), // by the path of each of the game's files
    wholeParts: new Set(),
    waiting: [],
    running: 0,
    fault: '', // of the last part that failed
    deliver: null, // takes each file's name and bytes

    // Asks for a part. Gives the share that is here, or -1 if some of it has failed.
    part(name) {
        if (this.wholeParts.has(name)) {
            return 1;
        }
        const files = this.files.filter(file => file.parts.includes(name));
        const failed = files.find(file => file.state === 'failed');
        if (failed) {
            this.fault = failed.fault;
            return -1;
        }
        files.forEach(file => this.ask(file));
        const total = key => files.reduce((sum, file) => sum + file[key], 0);
        if (files.every(file => file.state === 'here')) {
            this.wholeParts.add(name);
            cache.wish(name).catch(ignore);
            return 1;
        }
        return 0.999 * total('received') / total('size');
    },

    // Asks for one file by its path. Gives whether there is nothing to wait for.
    file(path) {
        const file = this.holders.get(path.replace(/^\/share\//, ''));
        if (file?.state === 'failed' && performance.now() > file.failedAt + RETRY_MILLISECONDS) {
            file.state = 'absent';
        }
        if (file) {
            this.ask(file);
        }
        return !file || file.state === 'here';
    },

    forgetFailures() {
        for (const file of this.files) {
            file.state = file.state === 'failed' ? 'absent' : file.state;
        }
    },

    ask(file) {
        if (file.state === 'absent') {
            file.state = 'coming';
            this.waiting.push(file);
            this.work();
        }
    },

    unpack(file, bytes) {
        let offset = 0;
        for (const [path, size] of contentsOf(file)) {
            this.deliver(path, bytes.subarray(offset, offset += size));
        }
    },

    async work() {
        if (this.running === MOST_AT_ONCE) {
            return;
        }
        this.running++;
        for (let file; (file = this.waiting.shift());) {
            try {
                this.unpack(file, await obtain(file));
                file.state = 'here';
            } catch (cause) {
                Object.assign(file, {state: 'failed', fault: cause.kind ?? 'broken'});
                this.waiting.splice(0).forEach(other => other.state = 'absent');
            }
        }
        this.running--;
    },
};

for (const file of downloads.files) {
    contentsOf(file).forEach(([path]) => downloads.holders.set(path, file));
}

// A file that the cache will not take still serves this visit.
async function obtain(file) {
    let bytes = await cache.read(file).catch(ignore);
    if (!bytes) {
        bytes = await fetchWhole(file);
        await cache.put(addressOf(file), new Response(bytes)).catch(ignore);
    }
    file.received = file.size;
    return bytes;
}
