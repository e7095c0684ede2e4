"""A generative adversarial network: a generator g against a discriminator D.

The discriminator's network gives a score a, and D(x) = 1 / (1 + exp(−a)) is its
belief that x is real. The losses take scores, because D itself rounds to 0 or 1.
"""

from collections.abc import Iterator

import numpy as np

from lib import network
from lib._support.replacing import allow_replacing
from lib._support.types import Floats
from lib.network import Network


def discriminator_loss(
    real: Floats,
    fake: Floats,
) -> float:
    """L_D = −mean log D − mean log(1 − D).

    Shapes: scores a, real and fake (n, 1).
    """
    # log D(x) and log(1 − D(g(z)))
    on_real = network.log_sigmoid(real)
    on_fake = network.log_sigmoid(-fake)
    L_D = -on_real.mean() - on_fake.mean()
    return float(L_D)


def generator_loss(fake: Floats) -> float:
    """L_g = −mean log D(g(z)).

    It is steep while g is poor.
    Shapes: the fakes' scores a (n, 1).
    """
    log_D = network.log_sigmoid(fake)
    return float(-log_D.mean())


def discriminator_step(
    g: Network,
    D: Network,
    X: Floats,
    Z: Floats,
) -> tuple[float, list[Floats]]:
    """L_D, and its gradients for D.

    Shapes: real X (n, p), noise Z (n, d).
    """
    X_fake = network.output(g, Z)
    both = np.vstack([X, X_fake])
    H = network.forward(D, both)
    real, fake = np.split(H[-1], [len(X)])
    D_real = network.sigmoid(real)
    D_fake = network.sigmoid(fake)
    # ∂L_D/∂a
    d_real = (D_real - 1) / len(X)
    d_fake = D_fake / len(Z)
    da = np.vstack([d_real, d_fake])
    grads, _ = network.backward(D, H, da)
    L_D = discriminator_loss(real, fake)
    return L_D, grads


def generator_step(
    g: Network,
    D: Network,
    Z: Floats,
) -> tuple[float, list[Floats]]:
    """L_g, and its gradients for g.

    They flow back through D.
    Shapes: noise Z (n, d).
    """
    H_g = network.forward(g, Z)
    H_D = network.forward(D, H_g[-1])
    fake = H_D[-1]
    # ∂L_g/∂a
    da = (network.sigmoid(fake) - 1) / len(Z)
    _, dX = network.backward(D, H_D, da)
    grads, _ = network.backward(g, H_g, dX)
    return generator_loss(fake), grads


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
    """Train D and g in turns, in place.

    Yields g, D, L_D and L_g at the start
    and after each step.
    Shapes: real samples X (n, p).
    """
    # Little momentum: the opponent moves.
    adam_g = network.Adam(g, momentum=0.5)
    adam_D = network.Adam(D, momentum=0.5)
    n, d = batch_size, len(g[0].W)
    yield g, D, np.nan, np.nan  # no losses
    for t in range(steps):
        x = X[rng.integers(len(X), size=n)]
        Z = rng.standard_normal((n, d))
        L_D, grads = discriminator_step(g, D, x, Z)
        eta = network.cooled(eta_D, t / steps)
        adam_D.step(grads, eta)

        Z = rng.standard_normal((n, d))
        L_g, grads = generator_step(g, D, Z)
        eta = network.cooled(eta_g, t / steps)
        adam_g.step(grads, eta)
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


allow_replacing(__name__)
