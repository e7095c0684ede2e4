"""A generative adversarial network: a generator g against a discriminator D.

The discriminator's network gives a score a, and D(x) = 1 / (1 + exp(−a)) is its
belief that x is real. The losses take scores, because D itself rounds to 0 or 1.
"""

from collections.abc import Iterator

import numpy as np

from lib import network
from lib._support.types import Floats
from lib.network import Network


def discriminator_loss(real: Floats, fake: Floats) -> float:
    """L_D = −mean log D(x) − mean log(1 − D(g(z))).

    Shapes: scores a of real and fake samples (n, 1).
    """
    on_real = network.log_sigmoid(real)  # log D
    on_fake = network.log_sigmoid(-fake)  # log(1 − D)
    return float(-on_real.mean() - on_fake.mean())


def generator_loss(fake: Floats) -> float:
    """L_g = −mean log D(g(z)).

    Unlike log(1 − D), it is steep while g is poor.
    Shapes: scores a of fake samples (n, 1).
    """
    return float(-network.log_sigmoid(fake).mean())


def discriminator_step(
    g: Network,
    D: Network,
    X: Floats,
    Z: Floats,
) -> tuple[float, list[Floats]]:
    """L_D, and its gradients for the parameters of D.

    Shapes: real samples X (n, p), noise Z (n, d).
    """
    X_fake = network.output(g, Z)
    H = network.forward(D, np.vstack([X, X_fake]))
    real, fake = np.split(H[-1], [len(X)])
    d_real = (network.sigmoid(real) - 1) / len(X)
    d_fake = network.sigmoid(fake) / len(Z)
    delta = np.vstack([d_real, d_fake])  # ∂L_D/∂a
    gradients, _ = network.backward(D, H, delta)
    return discriminator_loss(real, fake), gradients


def generator_step(
    g: Network,
    D: Network,
    Z: Floats,
) -> tuple[float, list[Floats]]:
    """L_g, and its gradients for the parameters of g.

    They flow back through D. Shapes: noise Z (n, d).
    """
    H_g = network.forward(g, Z)
    H_D = network.forward(D, H_g[-1])
    fake = H_D[-1]
    delta = (network.sigmoid(fake) - 1) / len(Z)  # ∂L_g/∂a
    _, delta = network.backward(D, H_D, delta)
    gradients, _ = network.backward(g, H_g, delta)
    return generator_loss(fake), gradients


def train(
    g: Network,
    D: Network,
    X: Floats,
    rng: np.random.Generator,
    steps: int,
    batch_size: int,
    eta_g: float,
    eta_D: float,
) -> Iterator[tuple[Network, Network, float, float]]:
    """Let D and g take turns. Both change in place.

    Yields g, D, L_D and L_g at the start and after
    each step. Shapes: real samples X (n, p).
    """
    # The opponent keeps moving: little momentum is best.
    adam_g = network.Adam(g, momentum=0.5)
    adam_D = network.Adam(D, momentum=0.5)
    d = len(g[0].W)
    yield g, D, np.nan, np.nan  # no losses yet
    for t in range(steps):
        done = t / steps
        rows = rng.integers(len(X), size=batch_size)
        Z = rng.standard_normal((batch_size, d))
        L_D, grads = discriminator_step(g, D, X[rows], Z)
        adam_D.step(grads, network.cooled(eta_D, done))

        Z = rng.standard_normal((batch_size, d))
        L_g, grads = generator_step(g, D, Z)
        adam_g.step(grads, network.cooled(eta_g, done))
        yield g, D, L_D, L_g


def covered_modes(
    samples: Floats,
    modes: Floats,
    radius: float,
    min_share: float = 0.02,
) -> int:
    """Count the modes with enough samples near them.

    Shapes: samples (n, p), modes (k, p).
    """
    covered = 0
    for mode in modes:
        distances = np.linalg.norm(samples - mode, axis=1)
        if np.mean(distances <= radius) >= min_share:
            covered += 1
    return covered
