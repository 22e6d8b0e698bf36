// What a browser grants only after a click or a key, and what Emscripten's html5.h lacks.

const ignore = () => {};

// The game leaves any other alone: see web_pad.c.
const standardPads = () => [...navigator.getGamepads?.() ?? []].filter(
    pad => pad?.mapping === 'standard');

const mouse = {
    isWanted: false,
    isLettingGo: false, // until the browser says that it is free
    isAbsent: false, // fingers were used last

    hold(wanted) {
        this.isWanted = wanted;
        if (wanted) {
            this.lock();
        } else {
            this.letGo();
        }
        this.showHint();
    },

    letGo() {
        this.isLettingGo ||= !!document.pointerLockElement;
        document.exitPointerLock?.();
    },

    // By now the game may have changed its mind, either way.
    followLock() {
        if (!this.isWanted) {
            this.letGo();
        }
        if (this.isLettingGo && !document.pointerLockElement) {
            this.isLettingGo = false;
            this.lock();
        }
        this.showHint();
    },

    // It is refused without a recent click or key, and for a moment after Escape.
    lock() {
        if (this.isWanted && !this.isAbsent && !document.pointerLockElement) {
            element('canvas').requestPointerLock?.()?.catch(ignore);
        }
    },

    showHint() {
        const hasPad = standardPads().length > 0;
        element('hint').textContent = word('click_to_look');
        element('hint').hidden =
            !this.isWanted || this.isAbsent || !!document.pointerLockElement || hasPad;
    },
};

element('canvas').addEventListener('mousedown', () => mouse.lock());
element('canvas').addEventListener('contextmenu', event => event.preventDefault());
addEventListener('keydown', event => event.code === 'Escape' || event.repeat || mouse.lock());
document.addEventListener('pointerlockchange', () => mouse.followLock());
addEventListener('gamepadconnected', () => {
    mouse.showHint();
    if (standardPads().length === 0 && !mouse.isWanted) { // in play it would take the keys
        showNotice(word('unknown_pad'));
    }
});

// Text comes through a hidden field, so that dead keys, input methods and pasting all work.
const keyboard = {
    labels: new Map(), // by a key's `code`
    isTaking: false,
    isComposing: false,

    takeText(taking) {
        this.isTaking = taking;
        element('typing').value = '';
        element(taking && !mouse.isAbsent ? 'typing' : 'canvas').focus();
    },

    // As much as fits in `size` bytes, with its terminator.
    readTyped(size) {
        const field = element('typing');
        if (this.isComposing || !field.value) {
            return '';
        }
        const {read} = new TextEncoder().encodeInto(field.value, new Uint8Array(size - 1));
        const typed = field.value.slice(0, read);
        field.value = field.value.slice(read);
        return typed;
    },

    learn(code, printed) {
        const keepsDigit = code.startsWith('Digit') && !/^[-+\d]$/.test(printed);
        if (/^\S$/u.test(printed) && !keepsDigit && !code.startsWith('Numpad')) {
            const capital = printed.toUpperCase();
            this.labels.set(code, capital.length === printed.length ? capital : printed);
        }
    },
};

element('typing').addEventListener('compositionstart', () => keyboard.isComposing = true);
element('typing').addEventListener('compositionend', () => keyboard.isComposing = false);
element('typing').addEventListener('keydown', key => key.isComposing && key.stopPropagation());
element('canvas').addEventListener(
    'focus', () => keyboard.isTaking && !mouse.isAbsent && element('typing').focus());
// Only Chromium tells the layout. Elsewhere a key's label is learnt when it is first pressed.
navigator.keyboard?.getLayoutMap().then(
    layout => layout.forEach((printed, code) => keyboard.learn(code, printed)), ignore);
addEventListener('keydown', event => {
    if (!event.shiftKey && !event.altKey && !event.ctrlKey && !event.metaKey) {
        keyboard.learn(event.code, event.key);
    }
});

// Where the browser allows it, a tap on Escape then pauses and stays in full screen.
function toggleFullScreen() {
    if (document.fullscreenElement) {
        document.exitFullscreen();
    } else if (!document.documentElement.requestFullscreen) { // an iPhone
        showNotice(word('no_full_screen'));
    } else {
        document.documentElement.requestFullscreen()
            .then(() => navigator.keyboard?.lock(['Escape', 'KeyW']))
            .catch(ignore);
    }
}

function rumble(pad, strength, seconds) {
    navigator.getGamepads()[pad]?.vibrationActuator?.playEffect('dual-rumble', {
        duration: 1000 * seconds,
        strongMagnitude: strength,
        weakMagnitude: strength,
    }).catch(ignore);
}

// Sound begins with the first click or key, and stops while the page is hidden.
const sound = {
    context: () => null,
    isWanted: true,
    isAllowed: () => navigator.userActivation?.hasBeenActive ?? true,

    follow() {
        if (document.hidden || !this.isWanted) {
            this.context()?.suspend();
        } else if (this.isAllowed()) {
            this.context()?.resume();
        }
    },
};

for (const type of ['visibilitychange', 'mouseup', 'keyup', 'touchend', 'gamepadconnected']) {
    addEventListener(type, () => sound.follow());
}
