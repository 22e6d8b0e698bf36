// Keeps the player's folder in IndexedDB, a file at a time. Emscripten's IDBFS mirrors the whole
// folder, so that one tab would delete what another had saved.

const PLAYER_FOLDER = '/player';

function writeFile(FS, path, bytes) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    FS.writeFile(path, bytes, {canOwn: true});
}

const outcomeOf = request => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});

const storage = {
    database: null, // stays so where the browser refuses; the game then says so

    async open(FS) {
        const opening = indexedDB.open('clew');
        opening.onupgradeneeded = () => {
            opening.result.createObjectStore('files', {keyPath: 'path'});
        };
        const database = await outcomeOf(opening);
        const files = await outcomeOf(database.transaction('files').objectStore('files').getAll());
        FS.mkdir(PLAYER_FOLDER);
        for (const {path, bytes, changed} of files) {
            writeFile(FS, path, bytes);
            FS.utime(path, changed, changed);
        }
        this.database = database;
        this.follow(FS, 'rename'); // with which every write ends
        this.follow(FS, 'unlink');
    },

    follow(FS, name) {
        const original = FS[name];
        FS[name] = (...paths) => {
            original(...paths);
            this.keep(FS, paths.filter(path => path.startsWith(`${PLAYER_FOLDER}/`)));
        };
    },

    keep(FS, paths) {
        const complain = () => showNotice(word('not_stored'));
        try {
            const transaction = this.database.transaction('files', 'readwrite');
            const files = transaction.objectStore('files');
            transaction.onabort = complain;
            for (const path of paths.map(given => given.replace(/\/+/g, '/'))) {
                if (FS.analyzePath(path).exists) {
                    files.put({path, bytes: FS.readFile(path), changed: +FS.stat(path).mtime});
                } else {
                    files.delete(path);
                }
            }
            transaction.commit(); // at once, since the page may be closing
        } catch {
            complain();
        }
    },
};
