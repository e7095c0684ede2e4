# The words of the problem; lib/course/practice/double_centring.py fills the placeholders.
given:
  de: 'Von drei Punkten kennst du nur die Abstände:'
  zh: 已知三个点两两之间的距离：
task:
  de: Berechne wie in der klassischen MDS durch doppelte Zentrierung die Gram-Matrix $B$. Sie ist symmetrisch; die obere Hälfte genügt.
  zh: 按照经典 MDS 的做法，用双中心化求 Gram 矩阵 $B$。它是对称的，只需求出上三角部分。
mean_label:
  de: Mittel aller neun $\Delta_{ij}^2$
  zh: 全部九个 $\Delta_{ij}^2$ 的均值
hint:
  de: $r_i$ ist das Mittel der quadrierten Abstände in Zeile $i$, und $\bar r$ ist das Mittel aller.
  zh: $r_i$ 是第 $i$ 行距离平方的均值，$\bar r$ 是全部距离平方的均值。
square_step:
  de: '**Quadrieren**, Eintrag für Eintrag:'
  zh: '**逐元素平方**：'
means_step:
  de: '**Mittelwerte** der Zeilen und der ganzen Matrix. Die Spalten haben dieselben wie die Zeilen.'
  zh: '**求各行的均值和总均值**。各列的均值与各行相同。'
center_step:
  de: '**Zentrieren.** Ziehe das Mittel der Zeile und das der Spalte ab, und addiere das Gesamtmittel.'
  zh: '**中心化**。减去行均值和列均值，再加上总均值。'
check_step:
  de: '**Probe.** Jede Zeile von $B$ hat die Summe 0, und es gilt $B_{11}+B_{22}-2B_{12}=\Delta_{12}^2$.'
  zh: '**验算**。$B$ 的每一行之和为 0，并且 $B_{11}+B_{22}-2B_{12}=\Delta_{12}^2$。'
unsquared:
  de: Quadriere zuerst die Abstände.
  zh: 要先把距离平方。
no_diagonal:
  de: Die Nullen auf der Diagonale zählen mit.
  zh: 对角线上的零也要计入。
no_factor:
  de: Multipliziere am Ende mit $-\frac12$.
  zh: 最后要乘以 $-\frac12$。
no_overall:
  de: Das Gesamtmittel hast du mit Zeile und Spalte zweimal abgezogen. Addiere es einmal wieder.
  zh: 减去行均值和列均值时，总均值被减了两次，要加回一次。
