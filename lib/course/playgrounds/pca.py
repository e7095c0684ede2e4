"""Change the points, and watch their principal axes."""

from typing import ClassVar

import numpy as np

from lib import pca
from lib._support.languages import Text
from lib._support.types import Floats
from lib.course.playgrounds.model import EMPTY, NO_POINTS, Playground, State
from lib.course.playgrounds.scene import (
    BLUE,
    INK,
    ORANGE,
    RED,
    Lines,
    Scene,
    Symbol,
    coordinates,
    number,
)
from lib.course.playgrounds.shapes import arc, arrow, cloud, through

ROOM = 0.93  # of the way to the edge, which an arrow may take
SHORTEST = 0.2  # of its length, below which an arrow would be lost from sight
NO_SPREAD = Text(
    "Ohne Streuung gibt es keine Achse. Setze einen Punkt an eine andere Stelle.",
    "没有分散，就没有主轴。请在别的位置再放一个点。",
)
EXPLAINED = Text(
    "PC1 erklärt {share:.1f} % der Varianz. Die Lote zeigen, was verloren geht.",
    "PC1 解释了 {share:.1f}% 的方差。垂线表示丢失的部分。",
)
ROUND = Text(
    "PC1 erklärt nur {share:.1f} %: Keine Richtung ragt heraus, und die "
    "Achsen kippen leicht.",
    "PC1 只解释了 {share:.1f}%：没有哪个方向特别突出，主轴很容易转向。",
)
SHORTENED = Text(
    "{status} Beide Pfeile sind im selben Maß gekürzt.",
    "{status}两个箭头已按相同比例缩短。",
)
MEAN = Text("Mittelwert", "均值")
SHARE = Text(
    "λ₁ macht {share:.1f} % von λ₁ + λ₂ aus. Die Striche führen zur Rekonstruktion.",
    "λ₁ 占 λ₁ + λ₂ 的 {share:.1f}%。虚线连向各点的重构。",
)


class PrincipalAxes(Playground):
    """The memory holds the axes as they were last shown."""

    description = Text(
        "Punkte mit ihrem Mittelwert, den beiden Hauptachsen und den Loten auf PC1.",
        "一组点及其均值、两条主轴，以及各点到 PC1 的垂线。",
    )
    presets: ClassVar = {
        Text("Beispiel von Hand", "手算的例子"): State.of(
            [[1, 1], [3, 3], [4, 3], [5, 5], [7, 3]]
        ),
        Text("Lange Wolke", "狭长的点云"): State.of(cloud(40, (6, 4.5), (2, 0.6), 30)),
        Text("Runde Wolke", "圆形的点云"): State.of(cloud(40, (6, 4.5), (1.2, 1.2))),
        Text("Bogen", "弧线"): State.of(arc(50, (6, 3), 4, 200)),
        Text("300 Punkte", "300 个点"): State.of(cloud(300, (6, 4.5), (1.7, 0.7), -25)),
        EMPTY: State.of(),
    }
    steps = (
        "pca.center",
        "pca.covariance_matrix",
        "pca.sorted_eigenpairs",
        "pca.axis_signs",
        "pca.project",
        "pca.reconstruct",
    )
    neutral: ClassVar = {
        description: Text(
            "Punkte mit zwei Achsen und ihrer Rekonstruktion.",
            "一组点、两条轴，以及各点的重构。",
        ),
        EXPLAINED: SHARE,
        ROUND: SHARE,
        MEAN: Text("Mitte", "中心"),
    }

    def scene(self, state: State) -> Scene:
        """Each arrow is two standard deviations long, if the plane has room."""
        X = state.points
        if len(X) == 0:
            return Scene(NO_POINTS)
        X_centered, mean = pca.center(X)
        cross = Symbol(mean, RED, "cross")
        scene = Scene(NO_SPREAD, [INK] * len(X), symbols=[cross])
        scene.readouts = [
            ("n", str(len(X))),
            (self.say(MEAN, state), coordinates(mean)),
        ]
        if np.all(X[0] == X):
            return scene
        S = pca.covariance_matrix(X_centered)
        variances, W = pca.sorted_eigenpairs(S)
        variances, W = np.maximum(variances, 0), _steady(W, state)
        feet = pca.reconstruct(pca.project(X_centered, W[:, :1]), W[:, :1], mean)
        scene.shares = (variances / variances.sum()).tolist()
        status = ROUND if scene.shares[0] < 0.56 else EXPLAINED
        scene.status = self.say(status, state).format(share=100 * scene.shares[0])
        scene.lines = [
            Lines([through(mean, W[:, 0])], BLUE, width=1),
            Lines(list(np.stack([X, feet], axis=1)), ORANGE, width=1, dashed=True),
            Lines(list(np.stack([feet, feet], axis=1)), BLUE, width=6),
        ]
        reaches = 2 * np.sqrt(variances)
        if (share := self.share_inside(mean, (W * reaches).T)) < 1:
            reaches *= share
            scene.status = SHORTENED.format(status=scene.status)
        for j, color in enumerate([BLUE, ORANGE]):
            scene.lines.append(arrow(mean, reaches[j] * W[:, j], color, head=0.3))
            tip = mean + (reaches[j] + 0.5) * W[:, j]
            scene.symbols.append(Symbol(tip, color, "label", f"PC{j + 1}"))
        scene.readouts += [
            ("S", S),
            ("λ₁, λ₂", ", ".join(map(number, variances))),
            ("w₁", coordinates(W[:, 0])),
            ("w₂", coordinates(W[:, 1])),
        ]
        return scene

    def share_inside(self, start: Floats, vectors: Floats) -> float:
        """How much of each vector fits, at the least. At an edge, one sticks out."""
        inside = np.clip(vectors, ROOM * (self.low - start), ROOM * (self.high - start))
        cut = ~np.isclose(inside, vectors, atol=1e-3)
        shares = inside[cut] / vectors[cut]
        return float(np.min(shares[shares > SHORTEST], initial=1))


def _steady(W: Floats, state: State) -> Floats:
    """Of w and −w, the one nearer to the last picture, so that no arrow flips."""
    last = np.array(state.memory.get("axes", W))
    W = W * np.where(np.sum(W * last, axis=0) < 0, -1, 1)
    state.memory["axes"] = W.tolist()
    return W
