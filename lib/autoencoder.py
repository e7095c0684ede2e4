"""An autoencoder: an encoder f squeezes x into a code z, a decoder g rebuilds x."""

from collections.abc import Iterator

import numpy as np

from lib import network
from lib._support.replacing import allow_replacing
from lib._support.types import Floats
from lib.network import Network


def reconstruct(f: Network, g: Network, X: Floats) -> Floats:
    """Encode with f, then decode with g.

    Shapes: X (n, p) → Z (n, d) → X_hat (n, p).
    """
    Z = network.output(f, X)
    return network.output(g, Z)


def squared_errors(X: Floats, X_hat: Floats) -> Floats:
    """Each sample's mean squared error. L is their mean.

    Shapes: X, X_hat (n, p) → (n,).
    """
    return np.mean((X - X_hat) ** 2, axis=1)


def add_noise(
    X: Floats,
    noise: Floats | float,
    rng: np.random.Generator,
) -> Floats:
    """Disturb every value, with deviation ``noise``.

    Shapes: X (n, p) → (n, p).
    """
    if not np.any(noise):
        return X
    return X + noise * rng.standard_normal(X.shape)


def loss_gradients(
    f: Network,
    g: Network,
    X_in: Floats,
    X: Floats,
) -> list[Floats]:
    """The gradients of L when X_in should give X.

    X_in is X itself, or X with noise.
    Shapes: X_in, X (n, p) → an array per parameter.
    """
    layers = f + g  # the lists, joined
    H = network.forward(layers, X_in)
    X_hat = H[-1]
    # ∂L/∂X_hat, where X.size is n p.
    dH = 2 * (X_hat - X) / X.size
    gradients, _ = network.backward(layers, H, dH)
    return gradients


def train(
    f: Network,
    g: Network,
    X: Floats,
    rng: np.random.Generator,
    epochs: int,
    n_batches: int,
    learning_rate: float,
    noise: Floats | float = 0.0,
) -> Iterator[tuple[Network, Network]]:
    """Teach f and g, in place, to rebuild X (n, p).

    Yields both at the start and after each batch.
    """
    adam = network.Adam(f + g)
    yield f, g
    for epoch in range(epochs):
        done = epoch / epochs
        eta = network.cooled(learning_rate, done)
        shuffled = rng.permutation(len(X))
        for rows in np.array_split(shuffled, n_batches):
            batch = X[rows]
            X_in = add_noise(batch, noise, rng)
            gradients = loss_gradients(f, g, X_in, batch)
            adam.step(gradients, eta)
            yield f, g


allow_replacing(__name__)
