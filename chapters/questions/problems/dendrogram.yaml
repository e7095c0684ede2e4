# The words of the problem; lib/course/practice/dendrogram.py fills the placeholders.
given:
  de: 'Die Distanzmatrix enthält die Abstände zwischen fünf Punkten:'
  zh: 五个点两两之间的距离矩阵如下：
task:
  de: Clustere die Punkte agglomerativ mit {linkage}; eine Skizze des Dendrogramms hilft dabei. Gib die Höhen $h_1$ bis $h_4$ der Verschmelzungen der Reihe nach an.
  zh: 用{linkage}进行凝聚层次聚类（可以画树状图作为辅助），并依次写出各次合并的高度 $h_1$ 至 $h_4$。
single:
  de: '**Single Linkage**'
  zh: '**单链接**（最短距离法）'
complete:
  de: '**Complete Linkage**'
  zh: '**全链接**（最长距离法）'
average:
  de: '**Average Linkage** (Mittel über alle Punktpaare)'
  zh: '**平均链接**（类平均法，对所有点对取平均）'
cut_task:
  de: Wie viele Cluster gibt es, und wie viele Punkte enthält das Cluster von {point}, wenn du in der folgenden Höhe schneidest?
  zh: 在下面的高度处切割，会得到几个簇？{point} 所在的簇有几个点？
count_label:
  de: Zahl der Cluster nach dem Schnitt
  zh: 切割后的簇数
size_label:
  de: Punkte im Cluster von {point}, mit {point}
  zh: '{point} 所在簇的点数（含 {point}）'
single_hint:
  de: Der Abstand zweier Cluster ist der ihres nächsten Punktpaars.
  zh: 两个簇的距离是它们之间最近的一对点的距离。
complete_hint:
  de: Der Abstand zweier Cluster ist der ihres fernsten Punktpaars.
  zh: 两个簇的距离是它们之间最远的一对点的距离。
average_hint:
  de: Der Abstand zweier Cluster ist das Mittel über alle Paare mit je einem Punkt aus beiden.
  zh: 从两个簇中各取一个点组成点对，所有点对距离的平均值就是两个簇的距离。
hint:
  de: Verschmilz bei jeder Linkage die beiden Cluster mit dem kleinsten Abstand, und schreibe danach die Matrix neu.
  zh: 无论用哪种链接准则，每次都合并距离最小的两个簇，然后重写距离矩阵。
merge_step:
  de: '**Schritt {number}.** Den kleinsten Abstand haben {first} und {second}. Sie verschmelzen, und die Abstände des neuen Clusters folgen aus der gegebenen Matrix:'
  zh: '**第 {number} 步**。{first} 与 {second} 的距离最小，把它们合并，再由题目给出的矩阵求新簇到其他簇的距离：'
last_step:
  de: '**Schritt {number}.** Zuletzt verschmelzen {first} und {second}.'
  zh: '**第 {number} 步**。最后合并 {first} 与 {second}。'
alt:
  de: Das Dendrogramm. Von unten nach oben entstehen die Cluster {order}. Eine gestrichelte Linie zeigt den Schnitt.
  zh: 树状图。自下而上依次形成簇 {order}，虚线表示切割的位置。
cut_step:
  de: '**Schnitt.** Die gestrichelte Linie kreuzt {count} Äste, und jeder ist ein Cluster: {clusters}. Das Cluster von {point} ist {home}.'
  zh: '**切割**。虚线穿过 {count} 根树枝，每根对应一个簇：{clusters}。{point} 所在的簇是 {home}。'
took_nearest:
  de: Diese Höhe liefert Single Linkage. Hast du zwischen zwei Clustern nur das nächste Paar genommen?
  zh: 这是单链接得到的高度。求两个簇的距离时，是不是只取了最近的一对点？
took_farthest:
  de: Diese Höhe liefert Complete Linkage. Hast du zwischen zwei Clustern nur das fernste Paar genommen?
  zh: 这是全链接得到的高度。求两个簇的距离时，是不是只取了最远的一对点？
mean_of_means:
  de: Hast du zwei alte Clusterabstände gemittelt? Bei ungleich großen Clustern ist das nicht das Mittel über alle Punktpaare.
  zh: 是不是直接对原来的两个簇间距离取了平均？两个簇大小不同时，这不等于所有点对的平均。
same_cluster:
  de: Hast du die Einträge der Größe nach abgelesen? Ein Paar, das schon im selben Cluster liegt, wird übersprungen.
  zh: 是不是直接把矩阵中的数从小到大读了出来？已在同一个簇中的点对要跳过。
counted_merges:
  de: Hast du die Verschmelzungen unter dem Schnitt gezählt? Zähle die Äste, die er kreuzt; auch ein einzelner Punkt ist ein Cluster.
  zh: 是不是数了切割线以下的合并次数？应当数它穿过的树枝，单独一个点也是一个簇。
