# The words of the problem; lib/course/practice/kmeans.py fills the placeholders.
given:
  de: 'k-Means startet mit den Zentren {first} und {second} auf diesen Punkten:'
  zh: 在下列样本上运行 K-means，初始质心为 {first} 和 {second}：
task:
  de: 'Führe mit dem euklidischen Abstand eine Zuordnung und ein Update aus. Gib die neuen Zentren an. Berechne dann, ohne neu zuzuordnen, die Fehlerquadratsumme $J$: die Summe der quadrierten Abstände aller Punkte zum neuen Zentrum ihres Clusters. Wie viele Punkte wechseln bei der nächsten Zuordnung das Cluster?'
  zh: 按欧氏距离做一次分配和一次更新。写出新的质心。保持本次分配不变，求误差平方和 $J$，即各点到所在簇新质心的距离平方之和。再做一次分配时，有几个点会换到另一个簇？
center_label:
  de: $m_{j}$, Merkmal {feature}
  zh: $m_{j}$ 的第 {feature} 个分量
movers_label:
  de: Punkte, die wechseln
  zh: 换簇的点数
hint:
  de: Zum Vergleichen genügen die quadrierten Abstände. Das neue Zentrum ist der Mittelwert seines Clusters, für jedes Merkmal einzeln.
  zh: 比较远近时，用距离的平方就够了。新质心是簇内样本的均值，每个特征分别计算。
assignment_step:
  de: '**Zuordnung.** Der kleinere quadrierte Abstand gewinnt.'
  zh: '**分配**。到哪个质心的距离平方小，就归入哪个簇。'
update_step:
  de: '**Update.** Jedes Zentrum wird zum Mittelwert seiner Punkte.'
  zh: '**更新**。把每个质心换成簇内样本的均值。'
distance_step:
  de: '**Abstände zu den neuen Zentren.** Die letzte Spalte zeigt schon die nächste Zuordnung.'
  zh: '**到新质心的距离**。最后一列是下一次分配的结果。'
error_step:
  de: '**Fehlerquadratsumme.** Jeder Punkt zählt noch zu seinem bisherigen Cluster.'
  zh: '**误差平方和**。每个点仍按原来所在的簇计算。'
goes_on:
  de: Die Zuordnung ändert sich für ${movers}$. Der Algorithmus läuft weiter.
  zh: 换簇的点是 ${movers}$，因此算法还要继续。
converged:
  de: 'Kein Punkt wechselt. Die Zentren bleiben, wo sie sind: k-Means ist konvergiert.'
  zh: 没有点换簇，质心也就不再移动：K-means 已经收敛。
not_divided:
  de: Das ist die Summe. Teile noch durch die Zahl der Punkte im Cluster.
  zh: 这是总和，还要除以簇中的样本数。
counted_twice:
  de: Das alte Zentrum ist kein zusätzlicher Punkt. Jeder Datenpunkt zählt einmal.
  zh: 旧质心不是额外的点，每个样本只算一次。
by_all:
  de: Teile durch die Größe des Clusters, nicht durch die Zahl aller Punkte.
  zh: 应当除以簇的大小，而不是样本总数。
old_centers:
  de: Du hast die Abstände zu den alten Zentren addiert.
  zh: 你加的是到旧质心的距离平方。
unsquared:
  de: Addiere die quadrierten Abstände, ohne Wurzel.
  zh: 应当把距离的平方相加，不要开方。
