// What the page itself says, over the canvas. Every text is one of data/words/browser.txt.

const element = id => document.getElementById(id);

const WORDS = new Map(
    [...SITE.words.matchAll(/^(page\.\S+)\s*=\s*(.*?)\s*$/gm)].map(entry => entry.slice(1)));

const word = key => WORDS.get(`page.${key}`);

// In place of the game. `remedy` is what the button does; without one there is no button.
function showMessage(text, {detail = '', remedy = null} = {}) {
    element('cover').hidden = false;
    element('progress').hidden = true;
    element('message').textContent = text;
    element('detail').textContent = detail;
    const button = element('remedy');
    button.textContent = word('again');
    button.hidden = !remedy;
    button.onclick = remedy;
    button.focus();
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
    field.focus();
    field.select();
    element('dismiss').textContent = word('dismiss');
}

function hideNotice() {
    element('notice').hidden = true;
    element('canvas').focus();
}

element('dismiss').addEventListener('click', hideNotice);
element('canvas').addEventListener('mousedown', hideNotice);
element('notice').addEventListener('keydown', event => event.key === 'Escape' && hideNotice());
// The game takes every key that reaches the window.
for (const id of ['cover', 'notice']) {
    element(id).addEventListener('keydown', event => event.stopPropagation());
}
