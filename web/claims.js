// Which files are in use by a living tab. The game must be answered at once, so this follows the
// browser's locks, which a page on plain HTTP does not have.

const claims = {
    ours: new Map(), // from a path to the function that lets its lock go
    theirs: new Set(),
    name: Math.random().toString(36).slice(2), // of this tab, before each of its locks' paths

    has(path) {
        return this.ours.has(tidyPath(path)) ||
            [...this.theirs].some(lock => lock.endsWith(`\n${tidyPath(path)}`));
    },

    take(given) {
        const path = tidyPath(given);
        const released = new Promise(release => this.ours.set(path, release));
        navigator.locks?.request(`${this.name}\n${path}`, () => {
            storage.announce([]);
            return released;
        }).catch(ignore);
    },

    release(given) {
        this.ours.get(tidyPath(given))();
        this.ours.delete(tidyPath(given));
    },

    // Waiting in line for a lock is how a tab hears that its holder has gone.
    async look() {
        for (const {name, mode} of (await navigator.locks?.query())?.held ?? []) {
            if (mode === 'exclusive' && !name.startsWith(this.name) && !this.theirs.has(name)) {
                this.theirs.add(name);
                navigator.locks.request(name, {mode: 'shared'}, () => this.theirs.delete(name));
            }
        }
    },
};
