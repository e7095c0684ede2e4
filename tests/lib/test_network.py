"""The network, and every gradient that is computed with it."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import expit, log_expit

from lib.autoencoder import loss_gradients, reconstruct, squared_errors
from lib.gan import discriminator_step, generator_step
from lib.network import (
    ACTIVATIONS,
    Adam,
    Layer,
    backward,
    forward,
    log_sigmoid,
    make_network,
    output,
    parameters,
    sigmoid,
)


def random_network(sizes, activation, rng):
    network = make_network(sizes, activation, rng)
    for layer in network:  # zero biases would hide faults, and sit on ReLU's kink
        layer.b[:] = rng.normal(size=layer.b.shape)
    return network


def check_gradients(loss, arrays, gradients, step=1e-6):
    for array, gradient in zip(arrays, gradients, strict=True):
        numerical = np.empty_like(array)
        for index, value in np.ndenumerate(array.copy()):
            array[index] = value + step
            above = loss()
            array[index] = value - step
            numerical[index] = (above - loss()) / (2 * step)
            array[index] = value
        assert_allclose(gradient, numerical, atol=1e-7)


@pytest.mark.filterwarnings("error")
def test_the_sigmoid_agrees_with_scipy_far_out_too():
    a = np.array([-1e4, -700, -40, -1, 0, 1e-9, 3, 40, 1e4])
    assert_allclose(sigmoid(a), expit(a), rtol=1e-13)
    assert_allclose(log_sigmoid(a), log_expit(a), rtol=1e-13)


def test_forward_pass_by_hand():
    network = [
        Layer(np.array([[1.0, -1], [2, 0]]), np.array([0.0, -4]), "leaky_relu"),
        Layer(np.array([[1.0], [3]]), np.array([1.0]), "linear"),
    ]
    _, hidden, result = forward(network, np.array([[1.0, 2]]))
    assert_array_equal(hidden, [[5, -1]])
    assert_array_equal(result, [[3]])


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_backpropagation(activation, rng):
    network = random_network([3, 5, 4, 2], activation, rng)
    X, delta = rng.normal(size=(6, 3)), rng.normal(size=(6, 2))
    gradients, input_gradient = backward(network, forward(network, X), delta)
    check_gradients(
        lambda: np.sum(output(network, X) * delta),
        [*parameters(network), X],
        [*gradients, input_gradient],
    )


def test_autoencoder_gradients(rng):
    f, g = (random_network(sizes, "tanh", rng) for sizes in ([3, 4, 2], [2, 4, 3]))
    noisy, X = rng.normal(size=(2, 6, 3))
    check_gradients(
        lambda: squared_errors(X, reconstruct(f, g, noisy)).mean(),
        parameters(f + g),
        loss_gradients(f, g, noisy, X),
    )


@pytest.mark.parametrize("n_real", [6, 4])
def test_gan_gradients(n_real, rng):
    g = random_network([2, 4, 3], "leaky_relu", rng)
    D = random_network([3, 4, 1], "leaky_relu", rng)
    X, Z = rng.normal(size=(n_real, 3)), rng.normal(size=(6, 2))
    check_gradients(
        lambda: discriminator_step(g, D, X, Z)[0],
        parameters(D),
        discriminator_step(g, D, X, Z)[1],
    )
    check_gradients(
        lambda: generator_step(g, D, Z)[0], parameters(g), generator_step(g, D, Z)[1]
    )


def test_two_adam_steps_by_hand():
    layer = Layer(np.zeros((1, 1)), np.zeros(1), "linear")
    adam = Adam([layer], momentum=0.5, memory=0.75)
    adam.step([np.array([[2.0]]), np.array([-300.0])], 0.1)
    assert_allclose([layer.W[0, 0], layer.b[0]], [-0.1, 0.1])
    adam.step([np.array([[4.0]]), np.array([0.0])], 0.1)
    mean, square = 2.5 / 0.75, 4.75 / 0.4375
    assert_allclose(layer.W, -0.1 - 0.1 * mean / np.sqrt(square))
