# The words of the problem; lib/course/practice/centers.py fills the placeholders.
given:
  de: 'Diese Punkte bilden ein Cluster:'
  zh: 下列样本构成一个簇：
task:
  de: Bestimme sein Zentrum nach k-Medians (Median jedes Merkmals) und nach k-Medoids. Gib jeweils die Summe der Abstände aller Punkte zum Zentrum an. Miss überall mit dem Manhattan-Abstand. Bei einer geraden Anzahl von Werten ist der Median der Mittelwert der beiden mittleren.
  zh: 分别按 K-medians（逐个特征取中位数）和 K-medoids 求这个簇的中心，并求各点到该中心的距离之和。一律使用曼哈顿距离。数值的个数为偶数时，中位数取中间两个数的平均值。
median_label:
  de: Median, Merkmal {feature}
  zh: 特征 {feature} 的中位数
median_cost_label:
  de: Abstandssumme zum Median
  zh: 到中位数的距离之和
medoid_label:
  de: Nummer des Medoids
  zh: 中心点（medoid）的编号
medoid_cost_label:
  de: Abstandssumme zum Medoid
  zh: 到中心点的距离之和
hint:
  de: Der Manhattan-Abstand addiert die Beträge der Differenzen.
  zh: 曼哈顿距离是各坐标之差的绝对值之和。
median_step:
  de: '**Median.** Sortiere jedes Merkmal für sich und nimm die Mitte. Addiere dann die Abstände der Punkte zu diesem Zentrum.'
  zh: '**中位数**。把每个特征分别排序，取中间值；再把各点到这个中心的距离相加。'
medoid_step:
  de: '**Medoid.** Die Tabelle enthält alle Abstände. Die kleinste Zeilensumme hat Punkt {medoid}.'
  zh: '**中心点**。表中列出了两两之间的距离，行和最小的是 {medoid} 号点。'
comparison:
  de: 'Zum Vergleich: k-Means nähme den Mittelwert, den der Ausreißer zu sich zieht.'
  zh: 作为对比，K-means 会取均值，而均值会被离群点拉过去。
mean:
  de: Das ist der Mittelwert. Gesucht ist der Median.
  zh: 这是均值，题目要求的是中位数。
unsorted:
  de: Sortiere die Werte, bevor du die Mitte nimmst.
  zh: 请先排序，再取中间的值。
euclidean:
  de: Du hast euklidisch gemessen. Addiere die Beträge der Differenzen.
  zh: 你用的是欧氏距离。应当把各坐标之差的绝对值相加。
near_mean:
  de: Dieser Punkt liegt dem Mittelwert am nächsten. Der Medoid hat aber die kleinste Abstandssumme.
  zh: 这个点离均值最近，但中心点是距离之和最小的那个点。
