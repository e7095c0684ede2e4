"""scikit-learn's interface around :mod:`lib.autoencoder`."""

from dataclasses import KW_ONLY, dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.utils.extmath import randomized_svd
from sklearn.utils.validation import check_is_fitted

from lib import autoencoder, network
from lib._support.types import Floats, Seed
from lib.estimators import _validation as check
from lib.estimators._base import Transformer, warn
from lib.estimators._networks import check_widths, in_units, mean_and_deviation


@dataclass(eq=False, repr=False)
class Autoencoder(Transformer):
    """A network that learns to rebuild its input from a code of d numbers.

    The networks see the features centred and brought to equal ranges, so units do not
    matter. The code and the output have no activation. A warning comes if the loss is
    still falling at the end, or if PCA of the scaled data does clearly better.

    Args:
        n_components: The width d of the code.
        hidden_layer_sizes: The encoder's hidden layers, if any. The decoder
            mirrors them.
        activation: ``"tanh"``, ``"relu"``, ``"leaky_relu"``, ``"logistic"`` or
            ``"linear"`` (also called ``"identity"``).
        same_unit: Give all features one scale, as suits pixels. A larger spread then
            counts more, and a linear autoencoder finds PCA's subspace.
        noise: The deviation, in the unit of ``X``, of fresh Gaussian noise on every
            training input. The target stays clean, so the network learns to denoise.
        max_iter: The number of epochs, which are passes through the data. All are run.
            None takes 200, falling to 100 between 5,000 and 20,000 samples.
        batch_size: The most samples in a step. None takes 64, rising to 256 over the
            same range. Small data are cut into 8 batches.
        learning_rate_init: Adam's η, which falls to 0 in the second half of training.
            None takes 0.003: more as the default batch grows, and less beyond 64
            features, whose steps add up.
        tol: Warn if the last tenth of training still lowered the loss by more than
            this share of the scaled data's variance.
        round_weights: Keep about six decimal places, so that a seeded result does not
            depend on the processor. Learning rates below about 1e-5 then stall.
        verbose: If not 0, print the loss of every tenth epoch.
        random_state: Seeds the weights, the batches, the noise and :meth:`sample`.

    Attributes:
        encoder_ (list of Layer): The network f. It takes ``(X - mean_) / scale_``.
        decoder_ (list of Layer): The network g, which rebuilds those scaled data.
        mean_ (p,): The mean of the training data.
        scale_ (p,): Gives them a mean variance of 1; 0 for a constant feature.
        code_mean_ (d,): The mean of the training codes.
        code_covariance_ (d, d): Their covariance.
        loss_: The mean squared error on the clean training data, in the unit of ``X``.
        loss_history_ (max_iter + 1,): The same before training and after each epoch.
        n_iter_: The number of epochs run.
    """

    n_components: int = 2
    _: KW_ONLY
    hidden_layer_sizes: tuple[int, ...] = (64,)
    activation: str = "tanh"
    same_unit: bool = False
    noise: float = 0.0
    max_iter: int | None = None
    batch_size: int | None = None
    learning_rate_init: float | None = None
    tol: float = 0.01
    round_weights: bool = False
    verbose: int = 0
    random_state: Seed = None

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Train on the rows of ``X`` (n, p). ``y`` is ignored."""
        X = check.fit_data(self, X, order="C")
        self._check_parameters()
        widths = check_widths(X.shape[1], self.hidden_layer_sizes, self.n_components)
        _, batch_size, _ = self._schedule(*X.shape)
        check.size("A layer (batch_size rows)", batch_size, max(widths))
        check.size("The covariance of n_components codes", widths[-1], widths[-1])
        rng = check.rng(self.random_state)

        self.mean_, deviations = mean_and_deviation(X)
        # Equal deviations would blow up a feature that is rarely anything but 0.
        ranges = np.ptp(X, axis=0) * (deviations > 0)
        units = np.ones(X.shape[1]) if self.same_unit else ranges
        self.scale_ = units * np.sqrt(np.mean(in_units(deviations, units) ** 2))
        X = in_units(X - self.mean_, self.scale_)
        self.encoder_ = network.make_network(widths, self.activation, rng)
        self.decoder_ = network.make_network(widths[::-1], self.activation, rng)
        losses, self.loss_history_ = self._train(X, rng).T

        Z = network.output(self.encoder_, X)
        self.code_mean_ = Z.mean(axis=0)
        self.code_covariance_ = np.atleast_2d(np.cov(Z.T, bias=True))
        self.loss_ = float(self.loss_history_[-1])
        self.n_iter_ = len(losses) - 1
        self._n_features_out = self.n_components
        self._warn_of_failure(losses, _linear_loss(X, min(widths)))
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """Encode ``X`` (n, p) as codes (n, d)."""
        X = self._scaled(X)
        return network.output(self.encoder_, X)

    def inverse_transform(self, Z: ArrayLike) -> Floats:
        """Decode the codes ``Z`` (n, d) into samples (n, p)."""
        check_is_fitted(self)
        Z = check.codes(Z, len(self.code_mean_))
        return self.mean_ + self.scale_ * network.output(self.decoder_, Z)

    def reconstruct(self, X: ArrayLike) -> Floats:
        """Encode and decode ``X`` (n, p); this is how to denoise it."""
        X = self._scaled(X)
        X_hat = autoencoder.reconstruct(self.encoder_, self.decoder_, X)
        return self.mean_ + self.scale_ * X_hat

    def reconstruction_error(self, X: ArrayLike) -> Floats:
        """The mean squared error (n,) of each row of ``X``; large for outliers.

        It is in the unit of ``X``: scale features first that should count alike.
        """
        X_hat = self.reconstruct(X)
        X = np.asarray(X, dtype=np.float64)
        return autoencoder.squared_errors(X, X_hat)

    def score(self, X: ArrayLike, y: object = None) -> float:
        """Minus the mean squared error on ``X`` (n, p)."""
        return -float(self.reconstruction_error(X).mean())

    def sample(self, n: int = 1, random_state: Seed = None) -> Floats:
        """Generate samples (n, p) by decoding draws from a Gaussian of the codes.

        Without ``random_state``, the estimator's own is used.
        """
        check_is_fitted(self)
        n = check.integer("n", n)
        check.size("The n samples", n, max(len(layer.b) for layer in self.decoder_))
        rng = check.rng(self.random_state if random_state is None else random_state)
        # The symmetric root does not depend on the signs of the eigenvectors.
        variances, axes = np.linalg.eigh(self.code_covariance_)
        root = axes * np.sqrt(np.maximum(variances, 0)) @ axes.T
        Z = self.code_mean_ + rng.standard_normal((n, len(root))) @ root
        return self.inverse_transform(Z)

    def _schedule(self, n: int, p: int) -> tuple[int, int, float]:
        """The epochs, batch size and learning rate for n × p data."""
        # Many samples allow fewer and longer steps, each from a larger batch.
        growth = min(max(n / 5000, 1), 4)
        epochs = self.max_iter or round(200 / growth**0.5)
        if self.batch_size:
            growth = 1
        rate = 0.003 * min(growth, np.sqrt(growth * 64 / p))
        batch_size = self.batch_size or round(64 * growth)
        return epochs, min(batch_size, n), self.learning_rate_init or rate

    def _train(self, X: Floats, rng: np.random.Generator) -> Floats:
        """Train on scaled data. Returns each epoch's loss, scaled and unscaled."""
        epochs, batch_size, rate = self._schedule(*X.shape)
        n_batches = max(-(-len(X) // batch_size), min(8, len(X)))
        noise = in_units(np.full(X.shape[1], self.noise), self.scale_)
        f, g = self.encoder_, self.decoder_
        run = autoencoder.train(f, g, X, rng, epochs, n_batches, rate, noise)
        losses = []
        for step, (f, g) in enumerate(run):
            self.encoder_, self.decoder_ = f, g
            if step and self.round_weights:
                network.round_weights(f + g)
            epoch, batch = divmod(step, n_batches)
            if batch == 0:
                losses.append(self._losses(X))
                if self.verbose and epoch and epoch % 10 == 0:
                    print(f"Epoch {epoch}: loss {losses[-1][1]:.6g}")
        return np.array(losses)

    def _losses(self, X: Floats) -> Floats:
        """The loss on the scaled data X, and the same in the unit of the data."""
        sums = np.zeros(2)
        for x in np.array_split(X, 1 + len(X) // 512):  # the layers stay in the cache
            x_hat = autoencoder.reconstruct(self.encoder_, self.decoder_, x)
            sums += [
                np.sum(autoencoder.squared_errors(x * unit, x_hat * unit))
                for unit in (1, self.scale_)
            ]
        if not np.isfinite(sums[0]):
            raise ValueError("Training diverged. Lower learning_rate_init.")
        return sums / len(X)

    def _warn_of_failure(self, losses: Floats, linear_loss: float) -> None:
        """Judge the losses on the scaled data, where the mean alone scores 1."""
        if not self.scale_.any():
            return
        if losses[9 * self.n_iter_ // 10] - losses[-1] > self.tol:
            cause = "the loss was still falling. Raise max_iter."
        elif losses[-1] > 1:
            cause = "it does worse than the mean. Change learning_rate_init or noise."
        # A flat loss may be a plateau. A denoiser is not meant to match clean data.
        elif not self.noise and losses[-1] > 1.05 * linear_loss + self.tol:
            cause = "PCA does better. Lower learning_rate_init, or raise max_iter."
        else:
            return
        warn(f"Autoencoder did not converge in max_iter={self.n_iter_} epochs: {cause}")

    def _scaled(self, X: ArrayLike) -> Floats:
        return in_units(check.new_data(self, X) - self.mean_, self.scale_)

    def _check_parameters(self) -> None:
        check.integer("n_components", self.n_components)
        check.choice("activation", self.activation, network.ACTIVATIONS)
        check.number("noise", self.noise)
        for name in ("max_iter", "batch_size"):
            if getattr(self, name) is not None:
                check.integer(name, getattr(self, name))
        if self.learning_rate_init is not None:
            check.number("learning_rate_init", self.learning_rate_init, positive=True)
        check.number("tol", self.tol)
        check.flag("same_unit", self.same_unit)
        check.flag("round_weights", self.round_weights)


def _linear_loss(X: Floats, d: int) -> float:
    """Nearly PCA's loss on centred X, and cheap at any size."""
    _, sigma, _ = randomized_svd(X, d, random_state=0)
    return float(np.sum(X**2) - np.sum(sigma**2)) / X.size
