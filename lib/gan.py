"""A generative adversarial network: a generator g against a discriminator D.

The discriminator's network gives a score a, and D(x) = 1 / (1 + exp(−a)) is its
belief that x is real. The losses take scores, because D itself rounds to 0 or 1.
"""

from collections.abc import Callable

import numpy as np
from scipy.spatial.distance import cdist
from scipy.special import expit, log_expit

from lib._support.types import Floats
from lib.network import Adam, Network, backward, cooled, forward, output, round_weights


def discriminator_loss(real: Floats, fake: Floats) -> float:
    """L_D = −mean log D(x) − mean log(1 − D(g(z))).

    Shapes: scores of real and of fake samples (n, 1).
    """
    # log D = log_expit(a), log(1 − D) = log_expit(−a)
    on_real = log_expit(real).mean()
    on_fake = log_expit(-fake).mean()
    return float(-on_real - on_fake)


def generator_loss(fake: Floats) -> float:
    """L_g = −mean log D(g(z)).

    Unlike log(1 − D), it is steep while g is poor.
    Shapes: scores of fake samples (n, 1).
    """
    return float(-log_expit(fake).mean())


def discriminator_step(
    g: Network,
    D: Network,
    X: Floats,
    Z: Floats,
) -> tuple[float, list[Floats]]:
    """L_D, and its gradients for the parameters of D.

    Shapes: real samples X (n, p), noise Z (n, d).
    """
    H = forward(D, np.vstack([X, output(g, Z)]))
    real, fake = np.split(H[-1], [len(X)])
    d_real = (expit(real) - 1) / len(X)
    d_fake = expit(fake) / len(Z)
    delta = np.vstack([d_real, d_fake])
    gradients, _ = backward(D, H, delta)
    return discriminator_loss(real, fake), gradients


def generator_step(
    g: Network,
    D: Network,
    Z: Floats,
) -> tuple[float, list[Floats]]:
    """L_g, and its gradients for the parameters of g.

    They flow back through D. Shapes: noise Z (n, d).
    """
    H_g = forward(g, Z)
    H_D = forward(D, H_g[-1])
    fake = H_D[-1]
    delta = (expit(fake) - 1) / len(Z)
    _, delta = backward(D, H_D, delta)
    gradients, _ = backward(g, H_g, delta)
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
    after_step: Callable[[float, float], None],
    rounded: bool = False,
) -> None:
    """Let D and g take turns. Both change in place.

    Shapes: real samples X (n, p).
    """
    # The opponent keeps moving: little momentum is best.
    adam_g = Adam(g, momentum=0.5)
    adam_D = Adam(D, momentum=0.5)
    d = len(g[0].W)
    for t in range(steps):
        rows = rng.integers(len(X), size=batch_size)
        Z = rng.standard_normal((batch_size, d))
        L_D, grads = discriminator_step(g, D, X[rows], Z)
        adam_D.step(grads, cooled(eta_D, t / steps))

        Z = rng.standard_normal((batch_size, d))
        L_g, grads = generator_step(g, D, Z)
        adam_g.step(grads, cooled(eta_g, t / steps))

        if rounded:
            round_weights(g + D)
        after_step(L_D, L_g)


def covered_modes(
    samples: Floats,
    modes: Floats,
    radius: float,
    min_share: float = 0.02,
) -> int:
    """Count the modes with enough samples near them.

    Shapes: samples (n, p), modes (k, p).
    """
    is_near = cdist(modes, samples) <= radius
    shares = is_near.mean(axis=1)
    return int(np.sum(shares >= min_share))
