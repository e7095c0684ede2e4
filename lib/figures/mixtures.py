"""A Gaussian mixture in the plane: softly coloured samples and one ellipse each."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb

from lib import mixture
from lib._support.types import Floats
from lib.figures.clusters import cluster_style, plot_centers
from lib.mixture import Mixture


def plot_mixture(ax: Axes, X: Floats, theta: Mixture) -> None:
    """Draw X (n, 2) and each component's outline at two standard deviations.

    A sample's colour is blended by its responsibilities; its marker shows the largest.
    """
    gamma, _ = mixture.e_step(X, theta)
    styles = [cluster_style(j) for j in range(len(theta.weights))]
    blended = (gamma @ [to_rgb(color) for color, _ in styles]).clip(0, 1)
    angles = np.linspace(0, 2 * np.pi, 100)
    circle = 2 * np.array([np.cos(angles), np.sin(angles)])
    for j, (color, marker) in enumerate(styles):
        own = gamma.argmax(axis=1) == j
        x, y = X[own].T
        ax.scatter(x, y, s=16, c=blended[own], marker=marker, linewidths=0)
        outline = np.linalg.cholesky(theta.covariances[j]) @ circle
        ax.plot(*(theta.means[j][:, None] + outline), color=color, linewidth=1.5)
    plot_centers(ax, theta.means)
