"""EM for a Gaussian mixture, one step at a time."""

from itertools import islice
from typing import ClassVar

import numpy as np

from lib import mixture
from lib._support.languages import Text
from lib.course.playgrounds.model import EMPTY, NO_POINTS, State, Stepwise
from lib.course.playgrounds.scene import (
    GREY,
    PALETTE,
    Curve,
    Lines,
    Scene,
    blend,
    number,
)
from lib.course.playgrounds.shapes import cloud, ellipse
from lib.mixture import Mixture

FLOOR = np.array([0.005, 0.005])  # the least variance, which is still visible
TOLERANCE = 1e-5  # gain in ℓ for each point
CROSS = np.vstack([cloud(60, (6, 4.5), (2, 0.35), turn) for turn in (35, -35)])
E_STEP, M_STEP = Text("E-Schritt", "E 步"), Text("M-Schritt", "M 步")
NO_COMPONENTS = Text(
    "Wähle „Komponente“ und tippe auf die Fläche.", "选择“成分”，然后点击画布。"
)
READY = Text(
    "Ziehe die Komponenten an ihren Start. Dann beginne mit dem E-Schritt.",
    "把各成分拖到初始位置，然后从 E 步开始。",
)
AFTER_E = Text(
    "E-Schritt: Die Farben zeigen die Responsibilities, Mischfarben geteilte.",
    "E 步：颜色表示响应度，混合色表示由几个成分共同负责。",
)
AFTER_M = Text(
    "M-Schritt: Lage, Form und Gewicht passen sich den Responsibilities an.",
    "M 步：位置、形状和权重都按响应度重新估计。",
)
SETTLED = Text(
    "Fertig: ℓ steigt kaum noch. Führt ein anderer Start höher?",
    "结束：ℓ 几乎不再上升。换一组初始值能更高吗？",
)
COLLAPSED = Text(
    "Komponente {j} ist kollabiert. Nur die Untergrenze der Varianz hält ℓ endlich.",
    "成分 {j} 坍缩了。全靠方差的下限，ℓ 才没有趋于无穷。",
)
HISTORY = Text("Log-Likelihood ℓ", "对数似然 ℓ")


class MixtureSteps(Stepwise):
    """The handles are the means; the memory holds the rest of θ, γ and every ℓ."""

    description = Text(
        "Gaußsche Komponenten als Ellipsen über den Punkten, dazu die Log-Likelihood.",
        "画在样本上的混合成分（椭圆），以及对数似然。",
    )
    presets: ClassVar = {
        Text("Kreuz", "交叉"): State.of(CROSS, [[5, 2], [9, 7]]),
        Text("Groß und klein", "一大一小"): State.of(
            np.vstack(
                [cloud(120, (4.5, 4.5), (1.4, 1.4)), cloud(15, (10, 4.5), (0.3, 0.3))]
            ),
            [[4, 3], [8, 6]],
        ),
        Text("Gleicher Start", "相同的初始值"): State.of(CROSS, [[4, 7], [4, 7]]),
        Text("Einzelner Punkt", "孤立的点"): State.of(
            np.vstack([cloud(50, (4, 4), (1.2, 0.8), 20), [[10, 7]]]), [[3, 5], [9, 6]]
        ),
        Text("300 Punkte", "300 个点"): State.of(
            np.vstack(
                [
                    cloud(120, (4, 6), (1.2, 0.5), 20),
                    cloud(120, (6, 3), (1.6, 0.5), 10),
                    cloud(60, (9, 6), (0.7, 0.7)),
                ]
            ),
            [[2, 2], [6, 8], [10, 2]],
        ),
        EMPTY: State.of(),
    }
    steps = (
        "mixture.log_gaussian",
        "mixture.log_joint",
        "mixture.e_step",
        "mixture.m_step",
        "mixture.log_likelihood",
        "mixture.run_em",
    )
    neutral: ClassVar = {
        description: Text(
            "Komponenten als Ellipsen über den Punkten, dazu der Verlauf von ℓ.",
            "画在样本上的成分（椭圆），以及 ℓ 的变化过程。",
        ),
        AFTER_E: Text("E-Schritt: Die Farben zeigen γ.", "E 步：颜色表示 γ。"),
        AFTER_M: Text(
            "M-Schritt: Die Ellipsen zeigen sein Ergebnis.",
            "M 步：椭圆表示这一步的结果。",
        ),
        SETTLED: Text("Fertig: ℓ ändert sich kaum noch.", "结束：ℓ 几乎不再变化。"),
        COLLAPSED: Text(
            "Komponente {j} hat die Untergrenze der Varianz erreicht.",
            "成分 {j} 的方差已达到下限。",
        ),
        HISTORY: Text("ℓ"),
    }
    handle_name = Text("Komponente {j}", "成分 {j}")
    place_label = Text("Komponente", "成分")
    pause = 220

    def theta(self, state: State) -> Mixture:
        """A run starts with equal weights and unit covariances."""
        k = len(state.handles)
        weights = state.memory.get("weights", np.ones(k) / k)
        covariances = state.memory.get("covariances", [np.eye(2)] * k)
        return Mixture(np.array(weights), state.handles, np.array(covariances))

    def step(self, state: State) -> None:
        """One half of a round of `lib.mixture.run_em`."""
        X, run = state.points, state.memory
        if run.get("last") != "E":
            gamma, log_density = mixture.e_step(X, self.theta(state))
            run.update(last="E", gamma=gamma.tolist())
            run.setdefault("likelihoods", [mixture.log_likelihood(log_density)])
            return
        loop = mixture.run_em(X, self.theta(state), FLOOR)
        _, (theta, likelihood) = islice(loop, 2)
        state.handles = theta.means
        run.update(
            last="M",
            weights=theta.weights.tolist(),
            covariances=theta.covariances.tolist(),
            done=abs(likelihood - run["likelihoods"][-1]) / len(X) < TOLERANCE,
        )
        run["likelihoods"].append(likelihood)

    def scene(self, state: State) -> Scene:
        """The ellipses lie at one and at two standard deviations."""
        X, run, theta = state.points, state.memory, self.theta(state)
        status = {"E": AFTER_E, "M": AFTER_M}.get(run.get("last", ""), READY)
        scene = Scene(self.say(SETTLED if run.get("done") else status, state))
        if not len(X) or not len(theta.means):
            scene.status = NO_COMPONENTS if len(X) else NO_POINTS
        scene.colors = blend(np.array(run["gamma"])) if run else [GREY] * len(X)
        for j, (_, mean, S) in enumerate(zip(*theta, strict=True)):
            scene.lines += [
                Lines([ellipse(mean, S, reach)], PALETTE[j], fill=0.08, glides=True)
                for reach in (1, 2)
            ]
            if np.linalg.eigvalsh(S)[0] < 1.001 * FLOOR[0]:
                scene.status = self.say(COLLAPSED, state).format(j=j + 1)
        likelihoods = run.get("likelihoods", [])
        scene.symbols = self.symbols(state)
        scene.shares = theta.weights.tolist()
        scene.readouts = [
            ("n, k", f"{len(X)}, {len(theta.means)}"),
            (Text("Iterationen", "迭代次数"), str(len(likelihoods[1:]))),
            ("ℓ", number(likelihoods[-1], 1) if likelihoods else "–"),
            (Text("Gewichte", "权重"), ", ".join(map(number, theta.weights)) or "–"),
        ]
        scene.curve = Curve(self.say(HISTORY, state), likelihoods)
        if self.can_step(state):
            scene.next_step = M_STEP if run.get("last") == "E" else E_STEP
        return scene
