"""The results of an analysis as HTML."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from lib._support.languages import Text
from lib.course.workbench.analysis import NO_CLUSTER, Analysis
from lib.course.workbench.clustering import (
    SHOWN_SAMPLE,
    TRIAL_SAMPLE,
    has_tiny,
    sample_rows,
)
from lib.course.workbench.markup import (
    MAX_LISTED,
    count,
    grid,
    heading,
    image,
    listed,
    passage,
    verdict,
)
from lib.figures.workbench import plot_cluster_counts, plot_scores, plot_weights
from lib.tables import file_row

FEATURE = Text("Merkmal", "特征")
SIZE = Text("Datenpunkte: {n}. Merkmale: {p}.", "样本数：{n}。特征数：{p}。")
GAPS = Text("Wegen Lücken ausgelassene Zeilen: {n}.", "因缺失值而略去的行：{n} 行。")
SUMMARIES = Text(
    "Ausgelassene Summen- oder Mittelwertzeilen: {n}.", "略去的合计行或均值行：{n} 行。"
)
CONSTANT = Text(
    "Konstant und daher ohne Einfluss: {names}.",
    "取值恒定、因而不起作用的特征：{names}。",
)
SHOWN = Text(
    "Streudiagramm und Silhouette beruhen auf {n} zufälligen Punkten.",
    "散点图和轮廓系数基于随机抽取的 {n} 个样本。",
)
TRIED = Text(
    "Der Ellenbogen beruht auf {n}, alles Übrige auf allen.",
    "肘部曲线基于 {n} 个样本，其余结果基于全部样本。",
)
STRAYS = Text(
    "Beiseitegelegte Datenpunkte: {n}. Sie liegen so weit von allen anderen entfernt, "
    "dass sie das Ergebnis beherrschen würden, und bekommen kein Cluster. Prüfe, ob es "
    "Tippfehler sind.",
    "单独搁置的样本：{n} 个。它们离其余样本太远，会左右整个结果，因此不归入任何簇。"
    "请检查是不是录入错误。",
)
NO_GROUPS = Text(
    "Keine klaren Gruppen gefunden: Die Cluster gehen ineinander über, oder es sind zu "
    "wenige Punkte, um das zu beurteilen. k-Means teilt jede Wolke auf, auch reines "
    "Rauschen.",
    "没有找到清晰的分组：各簇之间没有明显的界限，或者样本太少，无从判断。"
    "任何一团点 k-Means 都能切开，纯噪声也不例外。",
)
SOME_GROUPS = Text(
    "Die {k} Cluster bilden nur {n} deutlich getrennte Gruppen; manche gehen "
    "ineinander über.",
    "这 {k} 个簇只构成 {n} 个界限分明的组，有些簇彼此相连。",
)
ALL_GROUPS = Text(
    "Die {k} Cluster sind voneinander getrennt: Zwischen ihnen werden die Punkte "
    "deutlich seltener.",
    "这 {k} 个簇彼此分开：它们之间的点明显变得稀疏。",
)
TINY = Text(
    "Ein Cluster besteht aus nur ein oder zwei Punkten. Das sind eher Ausreißer als "
    "eine Gruppe, und eine hohe Silhouette besagt dann wenig.",
    "有一个簇只含一两个点。它们更像离群点而不是一个组，这时轮廓系数再高也说明不了什么。",
)
SILHOUETTE = Text(
    "Für k = {k} beträgt die Silhouette {comma}.", "k = {k} 时，轮廓系数为 {point}。"
)
UNDEFINED = Text(
    "Für k = {k} ist die Silhouette hier nicht definiert.",
    "k = {k} 时，轮廓系数在这里没有定义。",
)
PASSED_OVER = Text(
    "Bei k = {k} ist sie höher, aber dort bilden ein oder zwei Punkte ein Cluster.",
    "k = {k} 时它更高，但那时有一个簇只含一两个点。",
)


def analysis_html(analysis: Analysis) -> str:
    """Every result, under its heading."""
    return "".join(
        [
            _scope(analysis),
            _strays(analysis),
            _judgement(analysis),
            heading(Text("Ellenbogen und Silhouette", "肘部法与轮廓系数")),
            _cluster_counts(analysis),
            heading(Text("Die Cluster in der PCA", "PCA 图中的簇")),
            _projection(analysis),
            heading(Text("Mittelwerte der Cluster", "各簇的均值")),
            _profiles(analysis),
            heading(Text("Ausreißer", "检出的离群点")),
            _outliers(analysis),
        ]
    )


def _clustered(analysis: Analysis) -> pd.DataFrame:
    return analysis.features[analysis.labels != NO_CLUSTER]


def _scope(analysis: Analysis) -> str:
    features = _clustered(analysis)
    n, p = features.shape
    constant = listed(features.columns[features.min() == features.max()])
    sentences = [
        (True, SIZE.format(n=count(n), p=count(p))),
        (analysis.n_gaps, GAPS.format(n=count(analysis.n_gaps))),
        (analysis.n_summaries, SUMMARIES.format(n=analysis.n_summaries)),
        (constant, CONSTANT.format(names=constant)),
        (n > SHOWN_SAMPLE, SHOWN.format(n=count(SHOWN_SAMPLE))),
        (n > TRIAL_SAMPLE, TRIED.format(n=count(TRIAL_SAMPLE))),
    ]
    return passage(*(sentence for applies, sentence in sentences if applies))


def _strays(analysis: Analysis) -> str:
    if analysis.strays.empty:
        return ""
    note = verdict(STRAYS.format(n=len(analysis.strays)))
    return note + _values(analysis, analysis.strays)


def _judgement(analysis: Analysis) -> str:
    k, n = analysis.k, analysis.n_groups
    cautions = [NO_GROUPS] if n == 1 else [SOME_GROUPS] if n < k else []
    if has_tiny(analysis.labels[analysis.labels != NO_CLUSTER]):
        cautions.append(TINY)
    if not cautions:
        return verdict(ALL_GROUPS.format(k=k), kind="right")
    return verdict(*(caution.format(k=k, n=n) for caution in cautions))


def _cluster_counts(analysis: Analysis) -> str:
    k, scores = analysis.k, analysis.trials.scores
    silhouettes = scores["silhouette"]
    sentence = UNDEFINED if np.isnan(silhouettes[k]) else SILHOUETTE
    value = f"{silhouettes[k]:.2f}"
    sentences = [sentence.format(k=k, point=value, comma=value.replace(".", ","))]
    if not analysis.settings.k and silhouettes.max() > silhouettes[k] + 1e-9:
        sentences.append(PASSED_OVER.format(k=silhouettes.idxmax()))
    figure = Figure(figsize=(6.4, 2.6))
    plot_cluster_counts(figure.subplots(1, 2), scores, k)
    alt = Text("SSE und Silhouette in Abhängigkeit von k", "SSE 和轮廓系数随 k 的变化")
    return passage(*sentences) + image(figure, alt)


def _projection(analysis: Analysis) -> str:
    shares = analysis.pca.explained_variance_ratio_
    rows = _clustered(analysis).index
    shown = rows[sample_rows(len(rows))]
    scatter, weights = Figure(figsize=(6.4, 3.8)), Figure(figsize=(6.4, 3))
    plot_scores(
        scatter.subplots(), analysis.scores[shown], shares, analysis.labels[shown]
    )
    plot_weights(weights.subplots(), analysis.pca, list(analysis.features.columns))
    share = Text(
        "Das Bild zeigt {share:.0f} % der Varianz.",
        "图中保留了 {share:.0f}% 的方差。",
        share=100 * shares.sum(),
    )
    return (
        passage(share)
        + image(
            scatter, Text("Die Datenpunkte, nach Clustern gefärbt", "按簇着色的样本")
        )
        + image(weights, Text("Die Gewichte der Merkmale", "各特征的权重"))
    )


def _profiles(analysis: Analysis) -> str:
    features = _clustered(analysis)
    groups = features.iloc[:, :MAX_LISTED].groupby(analysis.labels[features.index])
    means = groups.mean()
    head = [FEATURE, *(Text("Cluster {j}", "簇 {j}", j=j) for j in means.index)]
    sizes = [Text("Datenpunkte", "样本数"), *map(count, groups.size())]
    rows = [[name, *map(_number, column)] for name, column in means.items()]
    return grid(head, [sizes, *rows]) + _cut_note(features.shape[1])


def _outliers(analysis: Analysis) -> str:
    n, limit = len(_clustered(analysis)), analysis.settings.threshold
    if (n - 1) / np.sqrt(n) <= limit and analysis.outliers.empty:
        return passage(
            Text(
                "Bei nur {n} Datenpunkten kann kein |z| über {z:g} liegen. "
                "Die Regel sagt hier nichts aus.",
                "只有 {n} 个样本时，|z| 不可能超过 {z:g}，这条经验法则在此不起作用。",
                n=n,
                z=limit,
            )
        )
    found = Text(
        "Datenpunkte mit |z| > {z:g} in mindestens einem Merkmal: {n}.",
        "至少有一个特征满足 |z| > {z:g} 的样本：{n} 个。",
        n=count(len(analysis.outliers)),
        z=limit,
    )
    return passage(found) + _values(analysis, analysis.outliers)


def _values(analysis: Analysis, found: pd.DataFrame) -> str:
    if found.empty:
        return ""
    is_named = analysis.settings.samples_in_columns
    place = (
        Text("Spalte", "列") if is_named else Text("Zeile der Datei", "文件中的行号")
    )
    first = analysis.table.iloc[:, 0]
    rows = (
        [file_row(first, at), feature, _number(value), _number(round(z, 1))]
        for at, feature, value, z in found.head(MAX_LISTED).itertuples()
    )
    head = [place, FEATURE, Text("Wert", "取值"), "z"]
    return grid(head, rows) + _cut_note(len(found))


def _cut_note(total: int) -> str:
    note = Text(
        "Hier stehen die ersten {n} von {total}.",
        "共 {total} 个，这里只列出前 {n} 个。",
        n=MAX_LISTED,
        total=count(total),
    )
    return passage(note) if total > MAX_LISTED else ""


def _number(value: float) -> str:
    return f"{value:.0f}" if 1e4 <= abs(value) < 1e15 else f"{value:.5g}"
