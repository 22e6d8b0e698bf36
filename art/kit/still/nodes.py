"""Writes shader node graphs as expressions."""

from typing import Any

import bpy

Socket = Any  # a node's output, or a constant to put in its place


class Graph:
    def __init__(self, tree: Any) -> None:
        self.tree = tree

    def node(self, kind: str, *inputs: Socket, **settings: Any) -> Any:
        """Adds a node, feeds its inputs in order (None skips one), and returns its outputs."""
        node = self.tree.nodes.new(f"ShaderNode{kind}")
        for name, value in settings.items():
            setattr(node, name, value)
        for socket, value in zip(node.inputs, inputs):
            self.feed(socket, value)
        return node.outputs

    def feed(self, socket: Any, value: Socket) -> None:
        if isinstance(value, bpy.types.NodeSocket):
            self.tree.links.new(value, socket)
        elif value is not None:
            socket.default_value = (*value, 1)[:4] if socket.type == "RGBA" else value

    def math(self, operation: str, *inputs: Socket) -> Socket:
        return self.node("Math", *inputs, operation=operation)[0]

    def vector(self, operation: str, *inputs: Socket) -> Socket:
        outputs = self.node("VectorMath", *inputs, operation=operation)
        return outputs["Value" if operation in ("LENGTH", "DOT_PRODUCT") else "Vector"]

    def remap(self, value: Socket, start: float, end: float, low: float = 0,
              high: float = 1) -> Socket:
        """`low` at `start` and `high` at `end`, clamped."""
        return self.node("MapRange", value, start, end, low, high)[0]

    def noise(self, frequency: tuple[float, float, float], detail: float = 2) -> Socket:
        """Noise in about 0.2..0.8, fixed in the world."""
        point = self.vector("MULTIPLY", self.geometry("Position"), frequency)
        return self.node("TexNoise", point, None, 1, detail)[0]

    def geometry(self, name: str) -> Socket:
        return self.node("NewGeometry")[name]

    @property
    def principled(self) -> Any:
        """The inputs of the material's main shader."""
        return self.tree.nodes["Principled BSDF"].inputs

    @property
    def surface(self) -> Socket:
        """The shader that the material ends in. Assign to wrap or replace it."""
        return source(self.tree.nodes["Material Output"].inputs[0])

    @surface.setter
    def surface(self, shader: Socket) -> None:
        self.feed(self.tree.nodes["Material Output"].inputs[0], shader)


def source(socket: Any) -> Socket:
    """Whatever feeds an input."""
    return socket.links[0].from_socket if socket.links else tuple(socket.default_value)[:3]
