"""A small fully connected network, with backpropagation and the Adam optimiser."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lib._support.replacing import allow_replacing
from lib._support.types import Floats

LEAK = 0.2
WEIGHT_GRID = 2.0**-20


def sigmoid(a: Floats) -> Floats:
    """1 / (1 + exp(−a)), without overflow."""
    return np.exp(log_sigmoid(a))


def log_sigmoid(a: Floats) -> Floats:
    """−log(1 + exp(−a)), which stays finite where the sigmoid rounds to 0."""
    return -np.logaddexp(0, -a)


class Activation(NamedTuple):
    """A function h = apply(a), and its derivative written in terms of h."""

    apply: Callable[[Floats], Floats]
    slope: Callable[[Floats], NDArray[np.floating] | float]


ACTIVATIONS = {
    "linear": Activation(lambda a: a, lambda h: 1.0),
    "tanh": Activation(np.tanh, lambda h: 1 - h**2),
    "logistic": Activation(sigmoid, lambda h: h * (1 - h)),
    "relu": Activation(lambda a: np.maximum(a, 0), lambda h: 1.0 * (h > 0)),
    "leaky_relu": Activation(
        lambda a: np.maximum(a, LEAK * a), lambda h: LEAK + (1 - LEAK) * (h > 0)
    ),
}
ACTIVATIONS["identity"] = ACTIVATIONS["linear"]  # scikit-learn's name


class Layer(NamedTuple):
    """One layer of a network."""

    W: Floats  # (inputs, outputs)
    b: Floats  # (outputs,)
    activation: str  # such as "tanh"


Network = list[Layer]


def make_network(
    sizes: Sequence[int], activation: str, rng: np.random.Generator
) -> Network:
    """Random layers of the given widths, input first. The last layer is linear."""
    activations = [activation] * (len(sizes) - 2) + ["linear"]
    network = []
    for (n_in, n_out), name in zip(pairwise(sizes), activations, strict=True):
        # Glorot's scale keeps signals about equally large from layer to layer.
        W = rng.normal(scale=np.sqrt(2 / (n_in + n_out)), size=(n_in, n_out))
        network.append(Layer(W, np.zeros(n_out), name))
    return network


def parameters(network: Network) -> list[Floats]:
    """The arrays W, b, W, b, … themselves, in the order of their gradients."""
    return [array for W, b, _ in network for array in (W, b)]


def forward(
    layers: Network,
    X: Floats,
) -> list[Floats]:
    """The input, then every layer's output.

    Shapes: X (n, inputs) → (n, width) each.
    """
    H = [X]
    for W, b, name in layers:
        activate = ACTIVATIONS[name].apply
        H.append(activate(H[-1] @ W + b))
    return H


def output(
    layers: Network,
    X: Floats,
) -> Floats:
    """The output of the last layer.

    Shapes: X (n, inputs) → (n, outputs).
    """
    return forward(layers, X)[-1]


def backward(
    layers: Network,
    H: list[Floats],
    dH: Floats,
) -> tuple[list[Floats], Floats]:
    """The chain rule, last layer first.

    H comes from ``forward``, and dH is
    ∂L/∂output (n, outputs). Returns the
    gradients of W, b, W, b, … and
    ∂L/∂input (n, inputs).
    """
    gradients: list[Floats] = []
    for i in reversed(range(len(layers))):
        W, _, name = layers[i]
        slope = ACTIVATIONS[name].slope
        Delta = dH * slope(H[i + 1])
        dW = H[i].T @ Delta
        db = Delta.sum(axis=0)
        dH = Delta @ W.T
        gradients = [dW, db, *gradients]
    return gradients, dH


class Adam:
    """Gradient descent with momentum and a step size for each parameter.

    Args:
        network: The layers, whose arrays :meth:`step` changes in place.
        momentum: The share of the averaged gradient that each step keeps (β₁).
        memory: The same for the averaged squared gradient (β₂).
    """

    def __init__(
        self, network: Network, momentum: float = 0.9, memory: float = 0.999
    ) -> None:
        self.parameters = parameters(network)
        self.momentum = momentum
        self.memory = memory
        # All parameters in one row: few operations on long arrays are faster.
        self.ends = np.cumsum([theta.size for theta in self.parameters]).tolist()
        self.mean = np.zeros(self.ends[-1])
        self.square = np.zeros(self.ends[-1])
        self.t = 0

    def step(self, gradients: list[Floats], learning_rate: float) -> None:
        """Move every parameter against its averaged gradient."""
        self.t += 1
        gradient = np.concatenate(gradients, axis=None)
        self.mean += (1 - self.momentum) * (gradient - self.mean)
        self.square += (1 - self.memory) * (gradient**2 - self.square)
        # Both averages start at 0, and would be too small at first.
        mean_share = 1 - self.momentum**self.t
        square_share = 1 - self.memory**self.t
        size = np.sqrt(self.square / square_share) + 1e-8
        move = learning_rate / mean_share * self.mean / size
        for theta, end in zip(self.parameters, self.ends, strict=True):
            theta -= move[end - theta.size : end].reshape(theta.shape)


def cooled(learning_rate: float, progress: float) -> float:
    """The full rate for the first half of training, then a straight fall to 0."""
    return learning_rate * min(1.0, 2 * (1 - progress))


def round_weights(network: Network) -> None:
    """Round all parameters, in place, to about six decimal places.

    Training can blow a difference in the 16th digit up into a different result, and
    processors differ in that digit. Rounding after each step removes it first, but
    it also undoes every step below 5e-7.
    """
    for theta in parameters(network):
        theta[:] = np.rint(theta / WEIGHT_GRID) * WEIGHT_GRID


allow_replacing(__name__)
