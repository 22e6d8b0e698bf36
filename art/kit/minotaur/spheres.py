"""Where the search for the Minotaur's 24 hit spheres starts."""

from kit.hit_spheres import Sphere, mirrored

MIDDLE_SPHERES = [
    Sphere("hips", (0, 0.05, 1.85), 0.5),
    Sphere("chest", (0, 0, 2.6), 0.6),
    Sphere("chest", (0, 0.25, 3.3), 0.55),
    Sphere("head", (0, -0.72, 3.2), 0.42),
]
LEFT_SPHERES = [
    Sphere("head", (0.62, -0.55, 3.68), 0.2),
    Sphere("arm.L", (0.82, 0.02, 3.0), 0.4),
    Sphere("arm.L", (1.15, 0.12, 2.55), 0.3),
    Sphere("forearm.L", (1.38, 0, 2.08), 0.28),
    Sphere("hand.L", (1.48, -0.3, 1.52), 0.26),
    Sphere("thigh.L", (0.45, -0.05, 1.55), 0.36),
    Sphere("shin.L", (0.53, -0.2, 1.12), 0.28),
    Sphere("shin.L", (0.58, 0.14, 0.7), 0.24),
    Sphere("hoof.L", (0.62, -0.04, 0.2), 0.27),
    Sphere("head", (0.75, -0.8, 3.98), 0.14),
]
GUESSES = MIDDLE_SPHERES + mirrored(LEFT_SPHERES)
