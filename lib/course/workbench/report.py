"""The results of an analysis as HTML."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from lib._support.languages import Text
from lib.course.workbench.analysis import Analysis
from lib.course.workbench.clustering import SHOWN_SAMPLE, TRIAL_SAMPLE, sample_rows
from lib.course.workbench.columns import CLUSTER
from lib.course.workbench.markup import grid, heading, image, number, passage, verdict
from lib.course.workbench.preview import COLUMN, ROW, START
from lib.figures.workbench import plot_cluster_counts, plot_scores, plot_weights
from lib.tables.source import file_row, first_cells

#: Up to this size, a cluster's rows are listed: they may be no samples at all.
SMALL_CLUSTER = 10
MEMBERS = Text(
    "Diese Datenpunkte bilden die kleinen Cluster. Gehört einer nicht in die Analyse, "
    "etwa eine Summe, so lass ihn oben aus.",
    "下面列出各个小簇的成员。如果其中混有合计或其他不属于样本的内容，请在上方将其略去。",
)
FEATURE = Text("Merkmal", "特征")
SIZE = Text("Datenpunkte: {n}. Merkmale: {p}.", "样本数：{n}。特征数：{p}。")
LEFT_OUT = Text("Ausgelassene Zeilen: {n}.", "已略去 {n} 行。")
SAMPLED = Text(
    "Streudiagramm und Silhouette beruhen auf {shown} zufälligen Punkten, Ellenbogen "
    "und Zwischenräume auf {tried}, alles Übrige auf allen.",
    "散点图和轮廓系数基于随机抽取的 {shown} 个样本，"
    "肘部曲线和空隙基于 {tried} 个，其余结果基于全部样本。",
)
STRAYS = Text(
    "Beiseitegelegte Datenpunkte: {n}. Was so weit abliegt, würde das Ergebnis "
    "beherrschen und bekommt kein Cluster. Tippfehler, Code oder echter Wert?",
    "有 {n} 个样本离其余样本太远，会左右整个结果，因此暂不计入。"
    "请核对是录入错误、特殊代码还是真实的值。",
)
BY_GAPS = Text("Die {k} Cluster sind diese Gruppen.", "下面的 {k} 个簇就是这些组。")
BY_K_MEANS = Text(
    "Die {k} Cluster stammen von k-Means, das auch reines Rauschen aufteilt.",
    "下面的 {k} 个簇来自 K-means，而它连纯噪声也能切开。",
)
REPEATED = Text(
    "Die Cluster wiederholen nur „{name}“: Dieses Merkmal allein verrät das Cluster "
    "jedes Datenpunkts. Ist es ein Code oder eine bekannte Einteilung, wähle es ab.",
    "这些簇只是重复了“{name}”：单凭这一个特征就能确定每个样本属于哪个簇。"
    "如果它是代码或已知的分类，请取消选择它。",
)
SHARE = Text(
    "Das Bild zeigt {share:.0f} % der Varianz.", "图中保留了 {share:.0f}% 的方差。"
)
OUTLIERS = Text(
    "Datenpunkte mit |z| > {z:g} in mindestens einem Merkmal: {n}.",
    "至少有一个特征满足 |z| > {z:g} 的样本：{n} 个。",
)
TOO_FEW = Text(
    "Bei nur {n} Datenpunkten kann kein |z| über {z:g} liegen. "
    "Die Regel sagt hier nichts aus.",
    "只有 {n} 个样本时，|z| 不可能超过 {z:g}，这条经验法则在此不起作用。",
)


def analysis_html(analysis: Analysis) -> str:
    """Every result, under its heading."""
    k, trials, strays = analysis.k, analysis.trials, analysis.strays
    origin, kind = (BY_GAPS, "right") if k == trials.n_groups else (BY_K_MEANS, "open")
    origins = [] if k == trials.best_k and trials.is_undecided else [origin.format(k=k)]
    counts = Figure(figsize=(6.4, 2.6))
    plot_cluster_counts(counts.subplots(1, 2), trials.scores, k)
    alt = Text("SSE und Silhouette in Abhängigkeit von k", "SSE 和轮廓系数随 k 的变化")
    return "".join(
        [
            _scope(analysis),
            verdict(STRAYS.format(n=len(strays))) if len(strays) else "",
            _values(analysis, strays),
            verdict(*trials.verdict, *origins, kind=kind),
            _repetition(analysis),
            heading(Text("Ellenbogen und Silhouette", "肘部法与轮廓系数")),
            image(counts, alt),
            heading(Text("Die Cluster in der PCA", "PCA 图中的簇")),
            _projection(analysis),
            heading(Text("Mittelwerte der Cluster", "各簇的均值")),
            _profiles(analysis),
            _members(analysis),
            heading(Text("Ausreißer", "检出的离群点")),
            _outliers(analysis),
        ]
    )


def _scope(analysis: Analysis) -> str:
    n, p = analysis.features.shape
    sentences = [SIZE.format(n=number(n), p=number(p))]
    if n_left_out := len(analysis.table) - n - len(analysis.strays):
        sentences.append(LEFT_OUT.format(n=number(n_left_out)))
    if n > SHOWN_SAMPLE:
        tried = number(min(n, TRIAL_SAMPLE))
        sentences.append(SAMPLED.format(shown=SHOWN_SAMPLE, tried=tried))
    return passage(*sentences)


def _repetition(analysis: Analysis) -> str:
    """Name a feature that tells the clusters, and has few values or alone differs."""
    X = analysis.features
    groups = X.groupby(analysis.labels[X.index])
    low, high = np.sort([groups.min(), groups.max()], axis=1)
    has_few_values = X.nunique() <= min(10, len(X) / 5)
    n_differing = (groups.transform("mean").var() > X.var() / 10).sum()
    is_telling = (has_few_values | (n_differing == 1)) & (low[1:] > high[:-1]).all(0)
    if is_telling.sum() != 1 or X.shape[1] == 1:
        return ""
    return verdict(REPEATED.format(name=is_telling.idxmax()))


def _projection(analysis: Analysis) -> str:
    shares, rows = analysis.pca.explained_variance_ratio_, analysis.features.index
    shown = np.sort(rows[sample_rows(len(rows))])
    scatter, weights = Figure(figsize=(6.4, 3.8)), Figure(figsize=(6.4, 3))
    plot_scores(
        scatter.subplots(), analysis.scores[shown], shares, analysis.labels[shown]
    )
    plot_weights(weights.subplots(), analysis.pca, list(analysis.features.columns))
    alt = Text("Die Datenpunkte, nach Clustern gefärbt", "按簇着色的样本")
    html = passage(SHARE.format(share=100 * shares.sum())) + image(scatter, alt)
    return html + image(weights, Text("Die Gewichte der Merkmale", "各特征的权重"))


def _profiles(analysis: Analysis) -> str:
    groups = analysis.features.groupby(analysis.labels[analysis.features.index])
    means = groups.mean()
    head = [FEATURE, *(Text("Cluster {j}", "簇 {j}", j=j) for j in means.index)]
    sizes = [Text("Datenpunkte", "样本数"), *map(number, groups.size())]
    rows = [[name, *map(number, column)] for name, column in means.items()]
    return grid(head, [sizes, *rows])


def _members(analysis: Analysis) -> str:
    table, labels = analysis.table, pd.Series(analysis.labels)[analysis.features.index]
    small = labels[labels.map(labels.value_counts()) <= SMALL_CLUSTER].sort_index()
    rows = [
        [label, file_row(table, at), first_cells(table, at)]
        for at, label in small.sort_values(kind="stable").items()
    ]
    html = grid([CLUSTER, _place(analysis), START], rows, "words")
    return html and passage(MEMBERS) + html


def _outliers(analysis: Analysis) -> str:
    n, z, found = len(analysis.features), analysis.settings.threshold, analysis.outliers
    if (n - 1) / np.sqrt(n) <= z and found.empty:
        return passage(TOO_FEW.format(n=n, z=z))
    count = OUTLIERS.format(n=number(len(found)), z=z)
    return passage(count) + _values(analysis, found)


def _values(analysis: Analysis, found: pd.DataFrame) -> str:
    table = analysis.table
    rows = (
        [file_row(table, at), first_cells(table, at), name, number(x), number(z)]
        for at, name, x, z in found.round({"z": 1}).itertuples()
    )
    return grid([_place(analysis), START, FEATURE, Text("Wert", "取值"), "z"], rows)


def _place(analysis: Analysis) -> Text:
    return COLUMN if analysis.settings.samples_in_columns else ROW
