"""Pictures for the chapters on neural networks: their layout, and their digits."""

from collections.abc import Mapping
from itertools import pairwise, product
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import to_rgba
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from lib._support.languages import Text
from lib._support.types import Floats, Indices
from lib.figures.diagrams import arrow, blank_chart, box
from lib.figures.images import show_images
from lib.figures.style import BLACK, BLUE, COLORS, GREEN, GREY, ORANGE, RED, YELLOW

# One colour a digit. Yellow is too pale for thin strokes.
INKS = [*(color for color in COLORS if color != YELLOW), GREY, "#5E2CA5", "#7A4A1E"]


def draw_autoencoder() -> None:
    """Encoder, latent space and decoder, as layers of neurons."""
    ax = blank_chart(6.4, 3.9)
    middle = 2.15
    columns = [0.6, 1.9, 3.2, 4.5, 5.8]
    layers = [
        [(x, middle + 0.3 * (i - (width - 1) / 2)) for i in range(width)]
        for x, width in zip(columns, [6, 4, 2, 4, 6], strict=True)
    ]
    for left, right in pairwise(layers):
        lines = list(product(left, right))
        ax.add_collection(LineCollection(lines, colors=GREY, linewidths=0.6))
    for layer, color in zip(layers, [GREY, BLUE, RED, GREEN, GREY], strict=True):
        xs, ys = np.transpose(layer)
        ax.scatter(xs, ys, s=190, c=color, edgecolors=BLACK, zorder=3)
    for outer, inner, color in [(0.85, 2.95, BLUE), (5.55, 3.45, GREEN)]:
        heights = middle + np.array([-0.92, 0.92, 0.36, -0.36])
        ax.fill([outer, outer, inner, inner], heights, color=to_rgba(color, 0.13))
    names = [
        Text("Eingabe $x$", "输入 $x$"),
        Text("Encoder $f$", "编码器 $f$"),
        Text("Latenter\nRaum", "隐空间"),
        Text("Decoder $g$", "解码器 $g$"),
        Text(r"Ausgabe $\hat x$", r"输出 $\hat x$"),
    ]
    for x, name in zip(columns, names, strict=True):
        ax.text(x, 3.45, str(name), ha="center", va="center", size=12, linespacing=1.4)
    for x in (1.25, 2.6, 3.8, 5.15):
        ax.text(x, 3.45, "→", ha="center", va="center", size=12)
    ax.text(3.2, 2.75, str(Text("Code $z$", "编码 $z$")), ha="center", size=12)
    ax.text(3.2, 1.6, str(Text("Flaschenhals", "瓶颈")), ha="center", va="top", size=12)
    question = Text(r"Verlust: $\hat x \approx x$ ?", r"损失：$\hat x \approx x$ ？")
    loss = box(ax, 3.2, 0.4, question, ORANGE, 12)
    for x, angle in [(0.6, 90), (5.8, -90)]:
        style = {
            "arrowstyle": "-|>",
            "color": "#444444",
            "patchB": loss.get_bbox_patch(),
            "connectionstyle": f"angle,angleA={angle},angleB=0,rad=10",
        }
        ax.annotate("", loss.get_position(), (x, 1.2), arrowprops=style)


def draw_gan() -> None:
    """The way of real and of generated samples to the discriminator, and back."""
    ax = blank_chart(6.4, 3.3)
    noise = box(ax, 0.7, 1.55, Text("Rauschen $z$", "噪声 $z$"), GREY, 12)
    generator = box(ax, 2.35, 1.55, Text("Generator $g$", "生成器 $g$"), GREEN, 12)
    fake = box(ax, 2.35, 0.45, Text("Fälschung $g(z)$", "生成样本 $g(z)$"), GREY, 12)
    real = box(ax, 2.35, 2.8, Text("Echte Daten $x$", "真实样本 $x$"), GREY, 12)
    judge = box(
        ax,
        5.2,
        1.55,
        Text(r"Diskriminator $\mathcal{D}$", r"判别器 $\mathcal{D}$"),
        BLUE,
        12,
    )
    verdict = box(ax, 5.2, 0.45, Text("echt oder gefälscht?", "真还是假？"), ORANGE, 12)
    for start, end in pairwise([noise, generator, fake, judge, verdict]):
        arrow(ax, start, end)
    arrow(ax, real, judge)
    arrow(ax, judge, generator)
    ax.text(
        3.6, 1.62, str(Text("Gradient", "梯度")), ha="center", va="bottom", fontsize=11
    )


def show_digits(rows: Mapping[Any, Floats], ax: Axes | None = None) -> None:
    """One named row of 8 × 8 images for each array (n, 64), with ink from 0 to 1."""
    if ax is None:
        _, ax = plt.subplots(figsize=(6.4, 0.2 + 0.56 * len(rows)))
    images = [row.reshape(-1, 8, 8) for row in rows.values()]
    show_images(
        ax, images, list(map(str, rows)), limits=(0, 1), cmap="gray_r", fontsize=11
    )


def plot_digit_codes(ax: Axes, codes: Floats, digits: Indices) -> None:
    """Draw each of the codes (n, 2) as the digit (n,) that its image shows."""
    for digit in np.unique(digits):
        glyph = TextPath((0, 0), str(digit))
        centre = glyph.get_extents().get_points().mean(axis=0)
        x, y = codes[digits == digit].T
        marker = glyph.transformed(Affine2D().translate(*-centre))
        ax.scatter(x, y, s=55, marker=marker, color=INKS[digit], linewidths=0)
    ax.set(xlabel="$z_1$", ylabel="$z_2$")
