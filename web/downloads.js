// Fetching the files that SITE lists, a part at a time, into the game's file system.

const MOST_AT_ONCE = 6;
const STALL_MILLISECONDS = 30000;
const RETRY_MILLISECONDS = 10000; // for a file that the game can do without meanwhile

const downloads = {
    files: new Map(SITE.files.map(file => [file.name, {...file, received: 0, state: 'absent'}])),
    wholeParts: new Set(),
    waiting: [],
    running: 0,
    deliver: null, // takes each file's name and bytes

    // Asks for a part. Gives the share that is here, or -1 if some of it has failed.
    part(name) {
        if (this.wholeParts.has(name)) {
            return 1;
        }
        const files = [...this.files.values()].filter(file => file.parts.includes(name));
        if (files.some(file => file.state === 'failed')) {
            return -1;
        }
        files.forEach(file => this.ask(file));
        const total = key => files.reduce((sum, file) => sum + file[key], 0);
        if (files.every(file => file.state === 'here')) {
            this.wholeParts.add(name);
            return 1;
        }
        return 0.999 * total('received') / total('size');
    },

    // Asks for one file by its path. Gives whether there is nothing to wait for.
    file(path) {
        const file = this.files.get(path.replace(/^\/share\//, ''));
        if (file?.state === 'failed' && performance.now() > file.failedAt + RETRY_MILLISECONDS) {
            file.state = 'absent';
        }
        if (file) {
            this.ask(file);
        }
        return !file || file.state === 'here';
    },

    forgetFailures() {
        for (const file of this.files.values()) {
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

    async work() {
        if (this.running === MOST_AT_ONCE) {
            return;
        }
        this.running++;
        for (let file; (file = this.waiting.shift());) {
            try {
                this.deliver(file.name, await fetchWhole(file));
                file.state = 'here';
            } catch {
                Object.assign(file, {state: 'failed', received: 0, failedAt: performance.now()});
                this.waiting.splice(0).forEach(other => other.state = 'absent');
            }
        }
        this.running--;
    },
};

// The address changes whenever the file does, so a cached copy is never stale. One that has failed
// may have been cached wrong.
async function fetchWhole(file) {
    const stall = new AbortController();
    const wait = () => setTimeout(() => stall.abort(), STALL_MILLISECONDS);
    let timer = wait();
    try {
        const response = await fetch(`${file.name}?v=${file.version}`, {
            signal: stall.signal,
            cache: file.failedAt ? 'reload' : 'force-cache',
        });
        const bytes = new Uint8Array(file.size);
        const reader = response.body.getReader();
        for (let piece; response.ok && !(piece = await reader.read()).done;) {
            bytes.set(piece.value, file.received); // throws if there is too much
            file.received += piece.value.length;
            clearTimeout(timer);
            timer = wait();
        }
        if (!response.ok || file.received !== file.size) {
            throw new Error(`${file.name} did not arrive whole`);
        }
        return bytes;
    } finally {
        clearTimeout(timer);
    }
}
