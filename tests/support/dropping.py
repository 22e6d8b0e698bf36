"""Dropping files on an X11 window, by the XDND protocol, as a file manager does."""

from contextlib import closing

from Xlib import X, Xatom
from Xlib.display import Display
from Xlib.protocol import event

VERSION = 5


def drop_files(display_name, paths):
    """Drops them on the window that has the focus, and returns once that has taken them."""
    with closing(Display(display_name)) as display:
        atom = display.intern_atom
        target = display.get_input_focus().focus
        source = display.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)

        def send(name, *numbers):
            target.send_event(event.ClientMessage(
                window=target, client_type=atom(name), data=(32, [source.id, *numbers])))
            display.flush()

        def receive(holds):
            while not holds(found := display.next_event()):
                pass
            return found

        def receive_message(name):
            receive(lambda found: found.type == X.ClientMessage and found.client_type == atom(name))

        send("XdndEnter", VERSION << 24, atom("text/uri-list"), Xatom.STRING, 0)
        send("XdndPosition", 0, 50 << 16 | 50, X.CurrentTime, atom("XdndActionCopy"))
        receive_message("XdndStatus")
        send("XdndDrop", 0, X.CurrentTime, 0, 0)
        request = receive(lambda found: found.type == X.SelectionRequest)
        uris = "".join(f"{path.as_uri()}\r\n" for path in paths)
        request.requestor.change_property(request.property, request.target, 8, uris.encode())
        request.requestor.send_event(event.SelectionNotify(
            time=request.time, requestor=request.requestor, selection=request.selection,
            target=request.target, property=request.property))
        display.flush()
        receive_message("XdndFinished")
