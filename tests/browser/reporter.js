// Put at the head of the page by windowed.py, which it tells of the console and the page's state.
{
    const began = Date.now();
    const lines = [];
    let pointer = null;
    let gl = null;

    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (...settings) {
        const context = getContext.apply(this, settings);
        gl = this.id === 'canvas' ? context : gl;
        return context;
    };
    for (const kind of ['log', 'warn', 'error']) {
        console[kind] = (...words) => lines.push([kind, words.join(' ')]);
    }
    addEventListener('error', ({message, error}) => lines.push(['crash', message + error?.stack]));
    addEventListener('unhandledrejection', event => lines.push(['crash', String(event.reason)]));
    addEventListener('mousemove', event => pointer = [event.clientX, event.clientY]);

    async function report() {
        const error = lines.length > 0 && gl?.getError(); // which the browser would only log
        if (error) {
            lines.push(['error', `WebGL error ${error}`]);
        }
        const body = JSON.stringify({
            began,
            lines: lines.splice(0),
            text: document.body?.innerText ?? '',
            width: innerWidth,
            pointer,
            hasMouse: !!document.pointerLockElement,
            hasWorker: !!navigator.serviceWorker.controller,
        });
        await fetch(LISTENER, {method: 'POST', mode: 'no-cors', body}).catch(() => {});
        setTimeout(report, 30);
    }
    setTimeout(report);
}
