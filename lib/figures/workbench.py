"""Figures for a table of any shape, whose column names may hold anything."""

from collections.abc import Hashable, Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from lib._support.languages import Text
from lib._support.types import Floats, Indices
from lib.estimators.pca import PCA
from lib.figures.clusters import plot_clusters
from lib.figures.style import BLACK, BLUE, GREY, ORANGE
from lib.figures.system_fonts import fonts_for

MAX_BARS = 8
MAX_NAME = 18
SMALL_SHARE = 0.1


def plot_scores(
    ax: Axes, scores: Floats, shares: Floats, labels: Indices | None = None
) -> None:
    """Scatter the first two scores, or PC1 against the order if it holds everything."""
    ax.set_xlabel(f"PC1 ({shares[0]:.0%})")
    if _axes_with_variance(shares) == 2:
        points = scores[:, :2]
        ax.set_ylabel(f"PC2 ({shares[1]:.0%})")
    else:
        points = np.column_stack([scores[:, 0], np.arange(len(scores))])
        ax.set(ylabel=Text("Reihenfolge", "顺序"), yticks=[])
    size = 30 if len(points) <= 300 else 10
    if labels is None:
        ax.scatter(points[:, 0], points[:, 1], s=size, color=GREY, linewidths=0)
        return
    plot_clusters(ax, points, labels, size=size)
    # An outline keeps a small cluster visible on top of a large one.
    _, counts = np.unique(labels, return_counts=True)
    for dots, count in zip(ax.collections[-len(counts) :], counts, strict=True):
        if count < SMALL_SHARE * len(labels):
            dots.set(edgecolor=BLACK, linewidth=0.5)
    ax.legend(
        [str(label) for label in np.unique(labels)],
        title=Text("Cluster", "簇"),
        loc="upper left",
        bbox_to_anchor=(1, 1),
        ncols=1 + len(counts) // 12,
        markerscale=np.sqrt(40 / size),
    )


def plot_weights(ax: Axes, pca: PCA, names: Sequence[Hashable]) -> None:
    """Bars for the features that weigh most in the first two axes."""
    W = pca.components_[: _axes_with_variance(pca.explained_variance_ratio_)].T
    shown = np.sort(np.argsort(-np.linalg.norm(W, axis=1), kind="stable")[:MAX_BARS])
    places = np.arange(len(shown))
    for j, weights in enumerate(W[shown].T):
        ax.barh(
            places + 0.4 * j - 0.2 * (W.shape[1] - 1),
            weights,
            height=0.4,
            color=(BLUE, ORANGE)[j],
            hatch=("", "///")[j],
            label=f"PC{j + 1}",
        )
    ax.axvline(0, color=BLACK, linewidth=0.8)
    _name_bars(ax, {int(j): _short(names[j]) for j in shown})
    ax.set(xlabel=Text("Koeffizient", "系数"), ylim=(len(shown) - 0.3, -0.7))
    if len(names) > MAX_BARS:
        ax.set(
            title=Text(
                "Die stärksten {n} von {p}",
                "{p} 个中系数最大的 {n} 个",
                n=MAX_BARS,
                p=len(names),
            )
        )
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1))


def plot_cluster_counts(axes: Sequence[Axes], scores: pd.DataFrame, k: int) -> None:
    """The columns ``SSE`` and ``silhouette`` over their index, with k marked."""
    elbow, silhouette = axes
    elbow.plot(scores["SSE"], "o-", color=BLUE, clip_on=False)
    elbow.set(title=Text("SSE", "误差平方和"), ylim=0)
    silhouette.plot(scores["silhouette"], "s-", color=ORANGE, clip_on=False)
    lowest = min(0, scores["silhouette"].min())
    silhouette.set(title=Text("Silhouette", "轮廓系数"), ylim=(lowest, 1))
    for ax in axes:
        ax.axvline(k, color=GREY, linestyle="--", linewidth=1, zorder=0)
        ax.set(xlabel="k", xticks=scores.index, xlim=(0.5, max(k, len(scores)) + 0.5))


def _name_bars(ax: Axes, names: dict[int, str]) -> None:
    """A name that no installed font can draw gives way to the feature's number."""
    labels = [
        name if fonts_for(name) else str(Text("Merkmal {j}", "特征 {j}", j=j + 1))
        for j, name in names.items()
    ]
    ax.set_yticks(range(len(names)), labels, parse_math=False)
    for label, name in zip(ax.get_yticklabels(), names.values(), strict=True):
        label.set_fontfamily(fonts_for(name) or fonts_for(""))


def _axes_with_variance(shares: Floats) -> int:
    return 2 if len(shares) > 1 and shares[1] > 1e-20 else 1


def _short(name: Hashable) -> str:
    text = " ".join(str(name).split())
    return text if len(text) <= MAX_NAME else text[: MAX_NAME - 1] + "…"
