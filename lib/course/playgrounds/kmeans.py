"""k-means, one step at a time."""

from typing import ClassVar

import numpy as np

from lib import kmeans
from lib._support.empty_clusters import empty_clusters, relocate
from lib._support.languages import Text
from lib._support.types import Floats
from lib.course.playgrounds.model import EMPTY, NO_POINTS, State, Stepwise
from lib.course.playgrounds.scene import GREY, PALETTE, Curve, Lines, Scene, number
from lib.course.playgrounds.shapes import arc, cloud, region

THREE = np.vstack(
    [cloud(30, at, (0.6, 0.6)) for at in [(2.5, 2.5), (8, 6.8), (9.5, 2.5)]]
)
ASSIGN, UPDATE = Text("Zuordnen", "分配"), Text("Update", "更新")
NO_CENTERS = Text(
    "Wähle „Zentrum“ und tippe auf die Fläche.", "选择“质心”，然后点击画布。"
)
STATUS = {
    "ready": Text(
        "Ziehe die Zentren an ihren Start. Dann ordne die Punkte zu.",
        "把质心拖到初始位置，然后分配各点。",
    ),
    "assigned": Text(
        "Jeder Punkt gehört jetzt zum nächsten Zentrum. Neu zugeordnet: {moved}.",
        "每个点都已归入最近的质心。重新分配的点数：{moved}。",
    ),
    "updated": Text(
        "Jedes Zentrum ist in den Mittelwert seiner Punkte gerückt.",
        "每个质心都移到了所属各点的均值处。",
    ),
    "relocated": Text(
        "Ein Cluster war leer. Sein Zentrum springt auf den entlegensten Punkt.",
        "有一个簇是空的，它的质心跳到了最偏远的点上。",
    ),
    "settled": Text(
        "Fertig: Kein Zentrum bewegt sich mehr. Findest du bessere Startzentren?",
        "结束：质心不再移动。你能找到更好的初始质心吗？",
    ),
    "surplus": Text(
        "Fertig. Mit mehr Zentren als verschiedenen Punkten bleibt ein Cluster leer.",
        "结束。质心比不同的点还多，所以有簇是空的。",
    ),
}
HISTORY = Text("SSE J nach jedem Schritt", "每一步之后的 SSE J")


class KMeansSteps(Stepwise):
    """The memory holds the last step, the labels, and every J and centre so far."""

    description = Text(
        "Punkte, Zentren und ihre Gebiete bei k-Means, dazu der Verlauf der SSE.",
        "K-means 中的样本、质心及其区域，以及 SSE 的变化过程。",
    )
    presets: ClassVar = {
        Text("Drei Wolken", "三团点"): State.of(THREE, [[11, 5], [2, 7], [5.5, 5.5]]),
        Text("Schlechter Start", "糟糕的初始化"): State.of(
            THREE, [[2, 3.5], [3, 1.5], [7, 4.5]]
        ),
        Text("Groß und klein", "一大一小"): State.of(
            np.vstack(
                [cloud(120, (4.5, 4.5), (1.4, 1.4)), cloud(15, (10, 4.5), (0.3, 0.3))]
            ),
            [[4.5, 4.5], [10, 5.5]],
        ),
        Text("Ring und Kern", "圆环与内核"): State.of(
            np.vstack([arc(80, (6, 4.5), 3.6, 360), cloud(40, (6, 4.5), (0.5, 0.5))]),
            [[6, 4.5], [9, 7]],
        ),
        Text("300 Punkte", "300 个点"): State.of(
            cloud(300, (6, 4.5), (1.8, 1.3)), [[1, 1], [2, 1], [1, 2], [2, 2]]
        ),
        EMPTY: State.of(),
    }
    steps = (
        "kmeans.squared_distances",
        "kmeans.assign",
        "kmeans.mean",
        "kmeans.update",
        "kmeans.sse",
    )
    neutral: ClassVar = {
        description: Text(
            "Punkte und Zentren, dazu der Verlauf von J.",
            "样本和质心，以及 J 的变化过程。",
        ),
        STATUS["assigned"]: Text(
            "Die Punkte sind zugeordnet. Neu zugeordnet: {moved}.",
            "各点已分配完毕。重新分配的点数：{moved}。",
        ),
        STATUS["updated"]: Text("Die Zentren sind neu berechnet.", "质心已重新计算。"),
        STATUS["surplus"]: Text(
            "Fertig. Ein Cluster bleibt leer.", "结束。有簇仍然是空的。"
        ),
        HISTORY: Text("J nach jedem Schritt", "每一步之后的 J"),
    }
    handle_name = Text("Zentrum {j}", "质心 {j}")
    place_label = Text("Zentrum", "质心")
    pause = 700

    def step(self, state: State) -> None:
        """One half of a round of `lib.kmeans.k_means`."""
        X, centers, run = state.points, state.handles, state.memory
        if run.get("last") != "assigned":
            labels = kmeans.assign(X, centers)
            moved = int(np.sum(labels != run.get("labels", -1)))
            run.update(last="assigned", labels=labels.tolist(), moved=moved)
        else:
            labels = np.array(run["labels"], dtype=np.intp)
            if empty := empty_clusters(labels, len(centers)):
                state.handles = relocate(X, centers, empty, kmeans.squared_distances)
                run["last"] = "relocated"
            else:
                state.handles = kmeans.update(X, labels, len(centers))
                run["last"] = "updated"
            if np.array_equal(state.handles, centers):
                run.update(last="surplus" if empty else "settled", done=True)
            run.setdefault("trail", []).append(centers.tolist())
        run.setdefault("J", []).append(float(kmeans.sse(X, labels, state.handles)))

    def _is_euclidean(self, centers: Floats) -> bool:
        """Whether the straight borders hold; after a replaced step, they may not."""
        probes = np.random.default_rng(0).uniform(self.low, self.high, (200, 2))
        nearest = np.linalg.norm(probes[:, None] - centers, axis=2).argmin(axis=1)
        return np.array_equal(kmeans.assign(probes, centers), nearest)

    def scene(self, state: State) -> Scene:
        """After an update, a point in a region of another colour is about to change."""
        X, centers, run = state.points, state.handles, state.memory
        last, J = run.get("last", "ready"), run.get("J", [])
        scene = Scene(self.say(STATUS[last], state).format(moved=run.get("moved")))
        if not len(X) or not len(centers):
            scene.status = NO_CENTERS if len(X) else NO_POINTS
        scene.colors = [PALETTE[j] for j in run.get("labels", [])] or [GREY] * len(X)
        trails = np.array([*run.get("trail", []), centers])
        has_regions = len(centers) > 0 and self._is_euclidean(centers)
        for j, color in enumerate(PALETTE[: len(centers)]):
            if has_regions:
                outline = region(centers, j, self.low - 1, self.high + 1)
                scene.lines.append(Lines([outline], color, width=0.7, fill=0.1))
            scene.lines.append(Lines([trails[:, j]], color, width=2, dashed=True))
        scene.symbols = self.symbols(state)
        scene.readouts = [
            ("n, k", f"{len(X)}, {len(centers)}"),
            (Text("Schritte", "步数"), str(len(J))),
            ("J", number(J[-1], 1) if J else "–"),
        ]
        scene.curve = Curve(self.say(HISTORY, state), J)
        if self.can_step(state):
            scene.next_step = UPDATE if last == "assigned" else ASSIGN
        return scene
