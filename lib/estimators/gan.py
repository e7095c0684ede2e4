"""scikit-learn's interface around :mod:`lib.gan`."""

from copy import deepcopy
from dataclasses import KW_ONLY, dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_is_fitted

from lib import gan, network
from lib._support.types import Floats, Seed
from lib.estimators import _validation as check
from lib.estimators._base import warn
from lib.estimators._networks import check_widths, in_units, mean_and_deviation

SNAPSHOT_SAMPLES = 500
MAX_DEFAULT_NOISE = 32


@dataclass(eq=False, repr=False)
class GAN(BaseEstimator):
    """Two networks with leaky ReLU: one forges samples, the other tells them apart.

    Both see standardised features, so units do not matter. A GAN has no loss that
    falls to a minimum: all steps are run. A warning comes if the discriminator still
    wins clearly at the end, or if a feature's mean or spread is far off. It cannot
    notice every missing mode.

    Args:
        n_components: The width d of the generator's standard normal noise. The samples
            fill at most d dimensions, so None takes p, kept between 2 and 32.
        hidden_layer_sizes: The hidden layers of each network. None takes two, each
            with 8 neurons a feature, kept between 32 and 64.
        max_iter: The number of steps. Each updates the discriminator, then the
            generator.
        batch_size: The number of real and of fake samples in a step.
        learning_rate_init: The generator's η. Both rates fall to 0 in the second half
            of training.
        discriminator_learning_rate: Rates out of balance lead to mode collapse. With
            0.01 here and 0.0005 for the generator, it usually settles on a few modes;
            with 0.0001 and 0.005 it crowds into one place and hops on from there.
        n_snapshots: How many evenly spaced states to keep, first and last included.
        round_weights: As in :class:`~lib.Autoencoder`.
        verbose: If not 0, print both losses at every snapshot.
        random_state: Seeds the weights, the batches, the noise and :meth:`sample`.

    Attributes:
        generator_ (list of Layer): The network g. It makes standardised samples.
        discriminator_ (list of Layer): The network D, which takes such samples.
        mean_ (p,): The mean of each feature.
        scale_ (p,): Its deviation.
        generator_loss_history_ (max_iter,): L_g on each batch; log 2 at equilibrium.
        discriminator_loss_history_ (max_iter,): L_D likewise; 2 log 2 at equilibrium.
        snapshot_steps_ (n_snapshots,): The number of steps done at each snapshot.
        snapshots_ (n_snapshots, 500, p): What g then made of one fixed set of noise.
        discriminator_snapshots_: D at those times, for :meth:`discriminate`.
        n_iter_: The number of steps run.
    """

    n_components: int | None = None
    _: KW_ONLY
    hidden_layer_sizes: tuple[int, ...] | None = None
    max_iter: int = 4000
    batch_size: int = 128
    learning_rate_init: float = 0.002
    discriminator_learning_rate: float = 0.001
    n_snapshots: int = 21
    round_weights: bool = False
    verbose: int = 0
    random_state: Seed = None

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Learn to imitate the rows of ``X`` (n, p). ``y`` is ignored."""
        X = check.fit_data(self, X, order="C")
        self._check_parameters()
        p = X.shape[1]
        d = self.n_components or _default_noise(p)
        hidden = self.hidden_layer_sizes
        if hidden is None:
            hidden = (min(max(8 * p, 32), 64),) * 2
        g_widths = check_widths(d, hidden, p)
        D_widths = check_widths(p, hidden, 1)
        check.size("A layer (batch_size rows)", self.batch_size, max(g_widths))
        check.size("The n_snapshots snapshots", self.n_snapshots * SNAPSHOT_SAMPLES, p)
        rng = check.rng(self.random_state)

        self.mean_, self.scale_ = mean_and_deviation(X)
        self.generator_ = network.make_network(g_widths, "leaky_relu", rng)
        self.discriminator_ = network.make_network(D_widths, "leaky_relu", rng)
        self._train(self._standardize(X), rng)
        self._warn_of_failure()
        return self

    def inverse_transform(self, Z: ArrayLike) -> Floats:
        """The samples (n, p) that the generator makes of the noise ``Z`` (n, d)."""
        check_is_fitted(self)
        Z = check.codes(Z, len(self.generator_[0].W))
        return self.mean_ + self.scale_ * network.output(self.generator_, Z)

    def sample(self, n: int = 1, random_state: Seed = None) -> Floats:
        """Generate samples (n, p), by default with the estimator's own seed."""
        check_is_fitted(self)
        shape = check.integer("n", n), len(self.generator_[0].W)
        check.size("The n samples", n, max(len(layer.b) for layer in self.generator_))
        rng = check.rng(self.random_state if random_state is None else random_state)
        return self.inverse_transform(rng.standard_normal(shape))

    def discriminate(self, X: ArrayLike, snapshot: int = -1) -> Floats:
        """D(x) (n,): the belief that each row of ``X`` (n, p) is real.

        ``snapshot`` is an index into ``snapshot_steps_``; the default is the end.
        """
        X = self._standardize(check.new_data(self, X))
        count = len(self.snapshot_steps_)
        if check.integer("snapshot", snapshot, -count) >= count:
            raise ValueError(f"snapshot must be below {count}, got {snapshot}.")
        scores = network.output(self.discriminator_snapshots_[snapshot], X)
        return network.sigmoid(scores)[:, 0]

    def _train(self, X: Floats, rng: np.random.Generator) -> None:
        """Train on the standardised data, and keep the losses and the snapshots."""
        networks = self.generator_, self.discriminator_
        fixed_noise = rng.standard_normal((SNAPSHOT_SAMPLES, len(self.generator_[0].W)))
        wanted = set(np.linspace(0, self.max_iter, self.n_snapshots).round())
        snapshots = np.empty((len(wanted), SNAPSHOT_SAMPLES, X.shape[1]))
        discriminators: dict[int, network.Network] = {}
        losses = []
        rates = self.learning_rate_init, self.discriminator_learning_rate
        run = gan.train(*networks, X, rng, self.max_iter, self.batch_size, *rates)
        for step, (g, D, L_D, L_g) in enumerate(run):
            self.generator_, self.discriminator_ = g, D
            if step:
                if not np.isfinite(L_D + L_g):
                    raise ValueError("Training diverged. Lower the learning rates.")
                if self.round_weights:
                    network.round_weights(g + D)
                losses.append((L_D, L_g))
            if step in wanted:
                snapshots[len(discriminators)] = self.inverse_transform(fixed_noise)
                discriminators[step] = deepcopy(D)
                if self.verbose and step:
                    print(f"Step {step}: L_D {L_D:.3f}, L_g {L_g:.3f}")

        self.n_iter_ = len(losses)
        self.snapshot_steps_ = np.array(list(discriminators))
        self.snapshots_ = snapshots[: len(discriminators)]
        self.discriminator_snapshots_ = list(discriminators.values())
        history = np.transpose(losses)
        self.discriminator_loss_history_, self.generator_loss_history_ = history

    def _warn_of_failure(self) -> None:
        final_loss = self.discriminator_loss_history_[-1 - self.max_iter // 20 :].mean()
        fake = self._standardize(self.snapshots_[-1])[:, self.scale_ > 0]
        if final_loss < np.log(2):  # half of what guessing costs
            cause = "the discriminator still tells real from fake"
            advice = "Lower discriminator_learning_rate or raise learning_rate_init"
        elif (np.hypot(fake.mean(axis=0), fake.std(axis=0) - 1) > 0.5).any():
            cause = "the samples miss the mean or the spread of the data"
            advice = "Widen hidden_layer_sizes"
            if final_loss > 1.3:  # it guesses, although there is something to see
                advice += " or raise discriminator_learning_rate"
        else:
            return
        if self.max_iter < 1000:
            advice = "Raise max_iter to a few thousand"
        elif len(self.generator_[0].W) < (d := _default_noise(len(self.mean_))):
            advice = f"The noise may be too narrow: try n_components={d}"
        steps = f"max_iter={self.max_iter} steps"
        warn(f"GAN did not converge in {steps}: {cause}. {advice}.")

    def _standardize(self, X: Floats) -> Floats:
        return in_units(X - self.mean_, self.scale_)

    def _check_parameters(self) -> None:
        if self.n_components is not None:
            check.integer("n_components", self.n_components)
        check.flag("round_weights", self.round_weights)
        check.integer("max_iter", self.max_iter)
        check.integer("batch_size", self.batch_size)
        check.integer("n_snapshots", self.n_snapshots, minimum=2)
        for name in ("learning_rate_init", "discriminator_learning_rate"):
            check.number(name, getattr(self, name), positive=True)


def _default_noise(n_features: int) -> int:
    return min(max(n_features, 2), MAX_DEFAULT_NOISE)
