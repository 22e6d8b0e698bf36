// From an empty page to the title screen.

function hasWebGL2() {
    return !!document.createElement('canvas').getContext('webgl2');
}

// Ends when the player asks to try again.
function explainFailure() {
    const text = word(location.protocol === 'file:' ? 'needs_server' : 'not_fetched');
    return new Promise(remedy => downloads.fault === 'outdated' ?
        showMessage(word('outdated'), {remedy: () => location.reload(), label: word('reload')}) :
        showMessage(text, {remedy}));
}

// Gives the files' bytes by name.
async function fetchFirstPart() {
    const files = new Map();
    downloads.deliver = (name, bytes) => files.set(name, bytes);
    // The game can start in English if its language fails to come, as it may offline.
    const isLanguageComing = () => Math.abs(downloads.part(`words-${language.code()}`)) < 1;
    for (let share; (share = downloads.part('title')) < 1 || isLanguageComing();) {
        if (share < 0) {
            await explainFailure();
            downloads.forgetFailures();
        } else {
            showProgress(share);
            await pause(50);
        }
    }
    return files;
}

// ?quality=low, ?lang=de and ?trace stand for the options of those names.
function commandLine() {
    const query = new URLSearchParams(location.search);
    const quality = ['low', 'medium', 'high'].find(name => name === query.get('quality'));
    const lang = language.given?.toLowerCase().startsWith(language.code());
    return [...(quality ? ['--quality', quality] : []),
            ...(lang ? ['--lang', language.code()] : []),
            ...(query.has('trace') ? ['--trace'] : [])];
}

async function start() {
    document.documentElement.lang = language.code();
    if (!hasWebGL2()) {
        showMessage(word('no_webgl'), {detail: word('no_webgl_help')});
        return;
    }
    showProgress(0);
    await offline.open().catch(ignore);
    const files = await fetchFirstPart();
    offline.register().catch(ignore);
    const wasmBinary = files.get('clew.wasm');
    let lastComplaint = '';
    const game = await createClew({
        wasmBinary,
        printErr: line => console.warn(lastComplaint = line),
    });
    downloads.deliver = (name, bytes) => writeFile(game.FS, `/share/${name}`, bytes);
    files.forEach((bytes, name) => downloads.deliver(name, bytes));
    await storage.open(game.FS).catch(ignore);
    exchange.FS = game.FS;
    exchange.takeLink();
    addEventListener('hashchange', () => exchange.takeLink());
    addEventListener('error', event => showEnd(event.message));
    showGame();
    if (game.callMain(commandLine()) > 0) {
        showEnd(lastComplaint);
    }
}

element('canvas').addEventListener('webglcontextlost', () => {
    showMessage(word('context_lost'), {remedy: () => location.reload()});
});
element('canvas').addEventListener('webglcontextrestored', showGame);

start().catch(fault => showEnd(String(fault)));
