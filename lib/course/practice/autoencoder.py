"""The forward pass of a tiny autoencoder, and its reconstruction error."""

import numpy as np
from numpy.random import Generator

from lib import network
from lib._support.types import Floats
from lib.autoencoder import squared_errors
from lib.course.practice.fields import answer, calculation
from lib.course.practice.wording import passages
from lib.course.practice.writing import (
    equals,
    factor,
    formulas,
    matrix,
    num,
    total,
    vector,
)
from lib.course.quizzes.questions import Question
from lib.network import Layer

WORDS = passages("problems/autoencoder")
FEATURES, CODE = 3, 2


def _draw(rng: Generator) -> tuple[Floats, Layer, Layer]:
    """As in a trained network, the reconstruction lies near the point."""
    cut_off = int(rng.random() < 0.75)  # how many neurons ReLU sets to zero
    while True:
        x = rng.choice([-3.0, -2, -1, 1, 2, 3, 4], FEATURES)
        W, V = rng.choice([-1.0, -1, 0, 1, 1, 2], (2, FEATURES, CODE))
        b = rng.choice([-2.0, -1, 1, 2], CODE)
        a = x @ W + b
        if not a.all() or np.sum(a < 0) != cut_off or np.abs(a).max() > 6:
            continue
        miss = rng.integers(-2, 3, FEATURES)
        c = x + miss - V @ np.maximum(a, 0)
        all_matter = all(M.any(axis=axis).all() for M in (W, V) for axis in (0, 1))
        if all_matter and np.abs(miss).max() == 2 and 0 < np.abs(c).max() <= 3:
            return x, Layer(W, b, "relu"), Layer(V.T, c, "linear")


def _results(x: Floats, encoder: Layer, decoder: Layer) -> Floats:
    """The code, the reconstruction and the error, in the order of the fields."""
    _, Z, X_hat = network.forward([encoder, decoder], x[None])
    return np.concatenate([Z[0], X_hat[0], squared_errors(x[None], X_hat)])


def _sums(name: str, inputs: Floats, layer: Layer) -> list[str]:
    """Each neuron's weighted sum, written out."""
    return [
        rf"{name}_{j}&="
        + "+".join(
            rf"{factor(w)}\cdot{factor(value)}"
            for w, value in zip(weights, inputs, strict=True)
        )
        + rf"\\&\quad{{}}{bias + 0:+g}={num(inputs @ weights + bias)}"
        for j, (weights, bias) in enumerate(zip(layer.W.T, layer.b, strict=True), 1)
    ]


def generate(rng: Generator) -> Question:
    """Send one point through the encoder and the decoder."""
    x, encoder, decoder = _draw(rng)
    results = _results(x, encoder, decoder)
    z, x_hat, error = results[:CODE], results[CODE:-1], results[-1]
    slips = [
        (_results(x, encoder._replace(activation="linear"), decoder), WORDS.no_relu),
        (_results(x, encoder, decoder._replace(activation="relu")), WORDS.last_relu),
        (_results(x, encoder._replace(b=0 * encoder.b), decoder), WORDS.without_b),
        (_results(x, encoder, decoder._replace(b=0 * decoder.b)), WORDS.without_c),
    ]
    labels = [
        *(f"$z_{j + 1}$" for j in range(CODE)),
        *(rf"$\hat x_{j + 1}$" for j in range(FEATURES)),
    ]
    error_slips = [
        (FEATURES * error, WORDS.summed),
        (np.sqrt(error), WORDS.rooted),
        (np.abs(x - x_hat).mean(), WORDS.unsquared),
    ]
    return calculation(
        [
            WORDS.given,
            formulas(r"z&=\operatorname{ReLU}(W^\top x+b)", r"\hat x&=V^\top z+c"),
            WORDS.weights,
            formulas(
                rf"W&={matrix(encoder.W)},\quad b={matrix(encoder.b[:, None])}",
                rf"V&={matrix(decoder.W)},\quad c={matrix(decoder.b[:, None])}",
            ),
            WORDS.task.format(x=f"$x={vector(x)}$"),
        ],
        numbers=[
            *(
                answer(label, results[at], [(wrong[at], why) for wrong, why in slips])
                for at, label in enumerate(labels)
            ),
            answer(
                WORDS.error_label,
                error,
                [*error_slips, *((wrong[-1], why) for wrong, why in slips)],
                lambda r: [r.sum((x - x_hat) ** 2 / FEATURES)],
            ),
        ],
        hint=WORDS.hint,
        solution=[
            WORDS.encoder_step,
            formulas(
                *_sums("a", x, encoder), rf"z&=\operatorname{{ReLU}}(a)={vector(z)}"
            ),
            WORDS.decoder_step,
            formulas(*_sums(r"\hat x", z, decoder)),
            WORDS.error_step,
            formulas(
                rf"x-\hat x&={vector(x - x_hat)}",
                rf"L&=\frac{{{total((x - x_hat) ** 2)}}}{{{FEATURES}}}{equals(error)}",
            ),
        ],
    )
