// The player's files as IndexedDB holds them: a record {path, bytes, changed} for each.

const outcomeOf = request => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});

function openDatabase() {
    const opening = indexedDB.open('clew');
    opening.onupgradeneeded = () => opening.result.createObjectStore('files', {keyPath: 'path'});
    return outcomeOf(opening);
}

const isSame = (a, b) => a.length === b.length && a.every((byte, i) => byte === b[i]);

// With a letter for each byte, so that text in any encoding comes back as it was.
function linesOf(bytes) {
    let text = '';
    for (let i = 0; i < bytes.length; i += 8192) {
        text += String.fromCharCode(...bytes.subarray(i, i + 8192));
    }
    return text.split(/\r\n|\r|\n/);
}

// Takes out of `theirs` the lines that went between `old` and `ours`, and adds those that came.
function mergeLines(old, ours, theirs) {
    const [before, after] = [old, ours].map(bytes => new Set(linesOf(bytes)));
    const kept = linesOf(theirs).filter(line => line && (after.has(line) || !before.has(line)));
    const come = new Set([...after].filter(line => line && !before.has(line)));
    const lines = [...kept.filter(line => !come.has(line)), ...come];
    return Uint8Array.from(`${lines.join('\n')}\n`, letter => letter.charCodeAt(0));
}

// As path_numbered has it.
const numbered = (path, number) => path.replace(/(\.[^./]*)?$/, ending => ` ${number}${ending}`);

function applyBlindly(files, {kind, path, bytes, changed}) {
    if (kind === 'remove') {
        files.delete(path);
    } else {
        files.put({path, bytes, changed});
    }
}

// Keeps what another tab has stored and this one had not yet heard of. Gives the path that it used.
async function applyWithCare(files, change) {
    let {path, bytes} = change;
    if (change.kind === 'edit') {
        const theirs = await outcomeOf(files.get(path));
        if (theirs && !isSame(theirs.bytes, change.old)) {
            bytes = mergeLines(change.old, bytes, theirs.bytes);
        }
    } else if (change.kind === 'create') {
        for (let number = 2, theirs; (theirs = await outcomeOf(files.get(path))) &&
                                     !isSame(theirs.bytes, bytes); number++) {
            path = numbered(change.path, number);
        }
    }
    applyBlindly(files, {...change, path, bytes});
    return path;
}

// The transactions that wait for an answer before they can commit.
const asking = new Set();

// Makes all of the changes or none, and gives the paths that they touched. A page that is closing
// hears no answers, so with `inHaste` it asks nothing.
async function commitChanges(database, changes, inHaste) {
    const transaction = database.transaction('files', 'readwrite');
    const files = transaction.objectStore('files');
    const ended = new Promise(end => transaction.oncomplete = transaction.onabort = end);
    const paths = changes.map(change => change.path);
    asking.add(transaction);
    try {
        for (const change of changes) {
            if (inHaste || change.kind === 'write' || change.kind === 'remove') {
                applyBlindly(files, change);
            } else {
                paths.push(await applyWithCare(files, change));
            }
        }
        transaction.commit();
    } catch {
        transaction.abort();
    } finally {
        asking.delete(transaction);
    }
    if ((await ended).type === 'abort') {
        throw transaction.error;
    }
    return [...new Set(paths)];
}
