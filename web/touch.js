// What the page does for fingers. The touches themselves go to web_touch.c.

const isHandheld = () => matchMedia('(pointer: coarse)').matches;

// A phone's keyboard names no keys, and rewrites whole words. So it edits a hidden field, and each
// change there reaches the game as backspaces and letters.
const phoneKeyboard = {
    PADDING: ' '.repeat(200), // for it to delete, in place of what the game's field began with
    seen: '',
    typed: [],
    place: null, // of the game's field, in the page; null while there is none
    tap: null, // where the last finger landed, until that has been used
    hasLifted: false, // there, without sliding

    follow(x, y, width, height) {
        const canvas = element('canvas');
        this.place = new DOMRect(x + canvas.offsetLeft, y + canvas.offsetTop, width, height);
        this.openIfTapped();
    },

    // Safari opens it only from within a tap, and so only if the game's field has the focus by then.
    openIfTapped() {
        const {place, tap} = this;
        if (!place || !tap || !this.hasLifted || tap.x < place.left || tap.x > place.right ||
            tap.y < place.top || tap.y > place.bottom) {
            return;
        }
        const field = element('phone-typing');
        this.tap = null;
        field.style.top = `${place.top}px`; // the browser keeps this above the keyboard
        field.style.left = `${place.left}px`;
        field.value = this.seen = this.PADDING;
        field.focus();
        field.setSelectionRange(this.seen.length, this.seen.length);
    },

    close() {
        this.place = this.tap = null;
        element('phone-typing').blur();
    },

    takeChange() {
        const [before, now] = [[...this.seen], [...element('phone-typing').value]];
        let same = 0;
        while (same < before.length && before[same] === now[same]) {
            same++;
        }
        this.typed.push(...before.slice(same).fill('\b'), ...now.slice(same));
        this.seen = now.join('');
    },
};

element('phone-typing').addEventListener('input', () => phoneKeyboard.takeChange());
element('phone-typing').addEventListener('keydown', event => {
    event.stopPropagation();
    if (event.key === 'Enter') {
        phoneKeyboard.typed.push('\n');
    }
});
element('canvas').addEventListener('touchend', ({changedTouches: [touch]}) => {
    const {tap} = phoneKeyboard;
    phoneKeyboard.hasLifted = !!tap && Math.hypot(touch.clientX - tap.x, touch.clientY - tap.y) < 10;
    phoneKeyboard.openIfTapped();
    if (phoneKeyboard.tap) { // it was not on the field
        element('phone-typing').blur();
    }
});
element('canvas').addEventListener('touchstart', ({changedTouches: [touch]}) => {
    phoneKeyboard.tap = {x: touch.clientX, y: touch.clientY};
    phoneKeyboard.hasLifted = false;
    if (!element('notice').hidden) {
        hideNotice();
    }
}, {passive: true});
// Fingers have no need to be given the mouse.
mouse.isAbsent = isHandheld();
for (const type of ['pointerdown', 'pointermove', 'keydown']) {
    addEventListener(type, event => {
        if (mouse.isAbsent !== (event.pointerType === 'touch')) {
            mouse.isAbsent = !mouse.isAbsent;
            mouse.showHint();
            if (keyboard.isTaking && !mouse.isAbsent) {
                element('typing').focus();
            }
        }
    });
}
// Or the browser would scroll, zoom, select, or make a click of it.
for (const type of ['touchstart', 'touchmove', 'touchend']) {
    element('canvas').addEventListener(
        type, event => event.cancelable && event.preventDefault(), {passive: false});
}
// Safari pinches whatever the viewport says.
addEventListener('gesturestart', event => event.preventDefault());
