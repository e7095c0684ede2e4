# The words of the problem; lib/course/practice/covariance.py fills the placeholders.
task:
  de: Berechne die Varianzen, die Kovarianz und die Korrelation der Merkmale $x$ und $y$. Verwende den Nenner $n-1$. Die Korrelation ist $r=s_{xy}/(s_xs_y)$; dabei sind $s_x$ und $s_y$ die Wurzeln der Varianzen.
  zh: 求特征 $x$ 和 $y$ 的方差、协方差和相关系数。分母取 $n-1$。相关系数为 $r=s_{xy}/(s_xs_y)$，其中 $s_x$、$s_y$ 是方差的平方根。
mean_step:
  de: '**Mittelwerte.**'
  zh: '**均值**。'
deviation_step:
  de: '**Abweichungen.** Schreibe $a=x_i-\bar x$ und $b=y_i-\bar y$.'
  zh: '**偏差**。记 $a=x_i-\bar x$，$b=y_i-\bar y$。'
covariance_step:
  de: '**Varianzen und Kovarianz.** Teile die Summen der letzten drei Spalten durch $n-1={divisor}$.'
  zh: '**方差与协方差**。把最后三列各自的总和除以 $n-1={divisor}$。'
correlation_step:
  de: '**Korrelation.** Sie hat das Vorzeichen der Kovarianz.'
  zh: '**相关系数**。它的符号与协方差相同。'
by_n:
  de: Du hast durch $n$ geteilt statt durch $n-1$.
  zh: 你除以了 $n$，应当除以 $n-1$。
not_divided:
  de: Teile die Summe noch durch $n-1$.
  zh: 总和还要除以 $n-1$。
not_centered:
  de: Ziehe zuerst die Mittelwerte ab.
  zh: 请先减去均值。
sign:
  de: Achte auf die Vorzeichen der Produkte.
  zh: 注意各个乘积的符号。
no_root:
  de: Teile durch die Standardabweichungen, nicht durch die Varianzen.
  zh: 应当除以标准差，而不是方差。
