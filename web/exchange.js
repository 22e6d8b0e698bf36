// Files and links, in and out. The game checks whatever comes in.

const MOST_FILE_MEGABYTES = 96; // that a replay may have

const exchange = {
    FS: null,
    dropped: [], // paths that the game has yet to take
    links: [],
    arrivals: 0,

    askForFile() {
        element('picker').value = '';
        element('picker').click();
    },

    // The game gets them all in one frame. Each has a folder of its own, as two may share a name.
    async takeIn(files) {
        if (files.length === 0 || !this.FS) {
            return;
        }
        if (files.reduce((sum, file) => sum + file.size, 0) > MOST_FILE_MEGABYTES << 20) {
            showNotice(word('too_large').replace('{1}', MOST_FILE_MEGABYTES));
            return;
        }
        const paths = files.map(file => `/files/${++this.arrivals}/${file.name}`);
        try {
            for (const [index, file] of files.entries()) {
                writeFile(this.FS, paths[index], new Uint8Array(await file.arrayBuffer()));
            }
            this.dropped.push(...paths);
        } catch {
            showNotice(word('unreadable'));
        }
    },

    giveFile(name, bytes) {
        const href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
        Object.assign(document.createElement('a'), {href, download: name}).click();
        setTimeout(() => URL.revokeObjectURL(href), 60000);
    },

    // A page in another site's frame, or on plain HTTP, may have no clipboard.
    async giveLink(link) {
        const address = `${location.origin}${location.pathname}#${link}`;
        try {
            await navigator.clipboard.writeText(address);
            showNotice(word('link_copied'), address);
        } catch {
            showNotice(word('copy_link'), address);
        }
    },

    // The link leaves the address, so that a reload does not start its game afresh.
    takeLink() {
        if (location.hash.length > 1) {
            this.links.push(location.hash.slice(1));
            history.replaceState(null, '', location.pathname + location.search);
        }
    },
};

element('picker').addEventListener('change', event => exchange.takeIn([...event.target.files]));
addEventListener('dragover', event => event.preventDefault());
addEventListener('drop', event => {
    event.preventDefault();
    exchange.takeIn([...event.dataTransfer.files]);
});
