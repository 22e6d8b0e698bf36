// Keeps the player's folder, which the game has in memory, the same as IndexedDB. The game tells of
// each change that it makes, and every tab tells the others which files to read again.

const PLAYER_FOLDER = '/player';

const tidyPath = path => path.replace(/\/+/g, '/');
const folderOf = path => path.slice(0, path.lastIndexOf('/'));

function writeFile(FS, path, bytes) {
    FS.mkdirTree(folderOf(path));
    FS.writeFile(path, bytes, {canOwn: true});
}

const storage = {
    FS: null,
    database: null, // stays so where the browser refuses; the game then says so
    tabs: new BroadcastChannel('clew'),
    changes: [], // of this frame
    unsettled: new Set(), // the lists of changes that IndexedDB has yet to answer
    refused: new Map(), // by path, the first change that is only in memory
    hasRefusal: false, // that the game has yet to hear of
    isLeaving: false,
    hasAskedToPersist: false,
    isPersistent: false,

    async open(FS) {
        this.FS = FS;
        const database = await openDatabase();
        const all = outcomeOf(database.transaction('files').objectStore('files').getAll());
        this.tabs.onmessage = ({data}) => all.then(() => this.readAgain(data)).catch(ignore);
        FS.mkdir(PLAYER_FOLDER);
        (await all).forEach(record => this.place(record));
        this.database = database;
        navigator.storage?.persisted().then(granted => this.isPersistent = granted, ignore);
        await claims.look();
    },

    // A new file each time, so that its stamp differs.
    place({path, bytes, changed}) {
        this.unplace(path);
        writeFile(this.FS, path, bytes);
        this.FS.utime(path, changed, changed);
    },

    // A folder is not stored, so it goes with its last file.
    unplace(path) {
        if (this.FS.analyzePath(path).exists && this.FS.isFile(this.FS.stat(path).mode)) {
            this.FS.unlink(path);
            const folder = folderOf(path);
            if (folderOf(folder).length > PLAYER_FOLDER.length &&
                this.FS.readdir(folder).length === 2) {
                this.FS.rmdir(folder);
            }
        }
    },

    // `kind` is write, create, edit or remove. An edit comes with the file's `old` bytes.
    note(kind, given, old) {
        const path = tidyPath(given);
        if (!path.startsWith(`${PLAYER_FOLDER}/`)) {
            return;
        }
        if (this.changes.length === 0) {
            this.unsettled.add(this.changes);
            queueMicrotask(() => this.send());
        }
        const bytes = kind === 'remove' ? null : this.FS.readFile(path);
        this.changes.push({kind, path, bytes, old: this.refused.get(path)?.old ?? old,
                           changed: bytes && +this.FS.stat(path).mtime});
    },

    noteRenamed(from, to) {
        if (this.FS.isDir(this.FS.stat(to).mode)) {
            this.FS.readdir(to).filter(name => name !== '.' && name !== '..')
                .forEach(name => this.noteRenamed(`${from}/${name}`, `${to}/${name}`));
        } else {
            this.note('create', to);
            this.note('remove', from);
        }
    },

    // A frame's changes go together, so that a file that is renamed is never in neither place.
    async send() {
        const changes = this.changes;
        this.changes = [];
        const committing = commitChanges(this.database, changes, this.isLeaving || document.hidden);
        this.announce(changes.map(change => change.path)); // now too, in case the page closes
        const paths = await committing.catch(ignore);
        if (!this.unsettled.delete(changes)) {
            return; // they have been sent again
        }
        if (paths) {
            paths.forEach(path => this.refused.delete(path));
            this.announce(paths);
            this.askToPersist(paths);
            await this.readAgain(paths).catch(ignore);
        } else {
            changes.filter(change => !this.refused.has(change.path))
                .forEach(change => this.refused.set(change.path, change));
            this.hasRefusal = true;
        }
    },

    // A transaction that still waits would die with the page, and hold up the later ones until then.
    // So all that is unsettled goes again, in order and with no questions.
    sendAgainInHaste() {
        if (asking.size > 0) {
            asking.forEach(transaction => transaction.abort());
            asking.clear();
            this.changes = [...this.unsettled].flat();
            this.unsettled = new Set([this.changes]);
            this.send();
        }
    },

    announce(paths) {
        this.tabs.postMessage(paths);
    },

    // What this tab has changed meanwhile, or holds the only copy of, stays.
    async readAgain(paths) {
        await claims.look();
        const files = this.database.transaction('files').objectStore('files');
        await Promise.all(paths.map(async path => {
            const record = await outcomeOf(files.get(path));
            if (this.refused.has(path) ||
                [...this.unsettled].flat().some(change => change.path === path)) {
                return;
            }
            if (!record) {
                this.unplace(path);
            } else if (!this.FS.analyzePath(path).exists ||
                       !isSame(this.FS.readFile(path), record.bytes)) {
                this.place(record);
            }
        }));
    },

    // Some browsers put this to the player, so it waits until there is more to lose than settings.
    askToPersist(paths) {
        if (!this.hasAskedToPersist && paths.some(path => !path.endsWith('/settings.txt'))) {
            this.hasAskedToPersist = true;
            navigator.storage?.persist().then(granted => this.isPersistent = granted, ignore);
        }
    },

    takeRefusal() {
        const hadRefusal = this.hasRefusal;
        this.hasRefusal = false;
        return hadRefusal;
    },
};

// Before the game's own listener, which saves. The player may yet choose to stay.
addEventListener('beforeunload', () => {
    storage.isLeaving = true;
    storage.sendAgainInHaste();
    setTimeout(() => storage.isLeaving = false);
});
