// What the page itself says, over the canvas. Every text is one of data/words/browser.txt.

const element = id => document.getElementById(id);

// The page chooses as the game does: by the address, the setting, or else the browser's languages.
// The settings are not open yet as it starts, so it keeps a copy of that one.
const language = {
    given: new URLSearchParams(location.search).get('lang'),
    setting: null,

    code() {
        const wanted = [this.given, this.setting ?? this.kept(), ...navigator.languages, 'en'];
        return wanted.map(locale => locale?.toLowerCase().match(/^[a-z]*/)[0])
            .find(code => Object.hasOwn(SITE.words, code));
    },

    kept() {
        try {
            return localStorage.getItem('clew.language');
        } catch {
            return null;
        }
    },

    keep(setting) {
        this.given = this.setting === null ? this.given : null;
        this.setting = setting;
        document.documentElement.lang = this.code();
        try {
            localStorage.setItem('clew.language', setting);
        } catch {
            // Then the page starts in the browser's language.
        }
    },
};

const wordIn = (code, key) => SITE.words[code].match(`\npage\\.${key} = (.*)`)?.[1];
const word = key => wordIn(language.code(), key) ?? wordIn('en', key);

// In place of the game. `remedy` is what the button does; without one there is no button.
function showMessage(text, {detail = '', remedy = null, label = word('again')} = {}) {
    element('cover').hidden = false;
    element('progress').hidden = true;
    element('message').textContent = text;
    element('detail').textContent = detail;
    const button = element('remedy');
    button.textContent = label;
    button.hidden = !remedy;
    button.onclick = remedy;
    button.focus();
    padsAnswer.listen();
}

function showProgress(share) {
    showMessage(word('loading'));
    element('progress').hidden = false;
    element('progress').value = share;
}

function showGame() {
    element('cover').hidden = true;
    element('canvas').focus();
}

function showEnd(fault) {
    mouse.hold(false);
    sound.isWanted = false;
    sound.follow();
    showMessage(word('stopped'), {detail: fault, remedy: () => location.reload()});
}

// Over the game, until it is dismissed. The player can copy `extra`.
function showNotice(text, extra = '') {
    element('notice').hidden = false;
    element('notice-text').textContent = text;
    const field = element('notice-extra');
    field.hidden = !extra;
    field.value = extra;
    element('dismiss').textContent = word('dismiss');
    element(extra ? 'notice-extra' : 'dismiss').focus();
    field.select();
    padsAnswer.listen();
}

function hideNotice() {
    element('notice').hidden = true;
    element('canvas').focus();
}

const offeredButton = () => ['dismiss', 'remedy'].map(element).find(button => button.offsetParent);

// A or B presses it as it is let go, so that the game does not hear the same press.
const padsAnswer = {
    timer: 0,
    wasUp: false,
    isPressed: false,

    listen() {
        this.wasUp = this.isPressed = false;
        clearInterval(this.timer);
        this.timer = setInterval(() => this.look(), 20);
    },

    look() {
        const isDown = standardPads().some(
            pad => pad.buttons.slice(0, 2).some(button => button.pressed));
        if (!offeredButton() || (this.isPressed && !isDown)) {
            clearInterval(this.timer);
            offeredButton()?.click();
        }
        this.wasUp ||= !isDown;
        this.isPressed = this.wasUp && isDown;
    },
};

element('dismiss').addEventListener('click', hideNotice);
element('canvas').addEventListener('mousedown', hideNotice);
element('notice').addEventListener('keydown', event => {
    if (['Escape', 'Enter'].includes(event.key) && !event.repeat) {
        hideNotice();
    }
});
// The game takes every key that reaches the window.
for (const id of ['cover', 'notice']) {
    element(id).addEventListener('keydown', event => event.stopPropagation());
}
