# The words of the problem; lib/course/practice/point_types.py fills the placeholders.
given:
  de: 'DBSCAN läuft auf den zwölf Punkten der Abbildung, mit dem euklidischen Abstand, der Mindestzahl minPts = {min_samples} und diesem Radius:'
  zh: 对图中的十二个点运行 DBSCAN，使用欧氏距离，最少点数 minPts = {min_samples}，半径为：
alt:
  de: Nummerierte Punkte auf einem Gitter. Ihre Koordinaten sind {places}.
  zh: 网格上带编号的点，坐标为 {places}。
task:
  de: Alle Koordinaten sind ganzzahlig, und jeder Punkt zählt in seiner eigenen Nachbarschaft mit. Bestimme die Kernpunkte, die Randpunkte, das Rauschen und die Cluster.
  zh: 所有坐标都是整数，每个点也计入它自己的邻域。找出核心点、边界点、噪声点和各个簇。
size_label:
  de: Punkte in der Nachbarschaft von Punkt {i}
  zh: '{i} 号点的邻域内的点数'
labels:
- de: Zahl der Kernpunkte
  zh: 核心点的个数
- de: Zahl der Randpunkte
  zh: 边界点的个数
- de: Zahl der Rauschpunkte
  zh: 噪声点的个数
- de: Summe der Nummern aller Kernpunkte
  zh: 所有核心点的编号之和
- de: Summe der Nummern aller Randpunkte
  zh: 所有边界点的编号之和
count_label:
  de: Zahl der gefundenen Cluster
  zh: 找到的簇数
hint:
  de: Überlege zuerst, welche Schritte im Gitter höchstens $\varepsilon$ lang sind, und zähle dann für jeden Punkt die Nachbarn. Markiere alle Kernpunkte, bevor du über die übrigen entscheidest.
  zh: 先想清楚网格上哪些位移的长度不超过 $\varepsilon$，再数出每个点的近邻。标出全部核心点之后，再判断其余的点。
neighbour_step:
  de: '**Nachbarschaften.** Ein Punkt gehört zu $N(x_i)$, wenn sein quadrierter Abstand zu $x_i$ höchstens $\varepsilon^2$ ist.'
  zh: '**邻域**。一个点到 $x_i$ 的距离的平方不超过 $\varepsilon^2$，它就属于 $N(x_i)$。'
type_step:
  de: |-
    - **Kernpunkte** (●) haben mindestens {min_samples} Punkte in der Nachbarschaft: {core}.
    - **Randpunkte** (○) haben weniger, darunter aber einen Kernpunkt: {border}.
    - **Rauschen** (×) ist der Rest: {noise}.
  zh: |-
    - **核心点**（●）的邻域内至少有 {min_samples} 个点：{core}。
    - **边界点**（○）的邻域内点数不足，但含有核心点：{border}。
    - 其余的是**噪声点**（×）：{noise}。
sums:
  de: Die Nummern der Kernpunkte ergeben zusammen {core}, die der Randpunkte {border}.
  zh: 核心点的编号之和为 {core}，边界点的编号之和为 {border}。
trap:
  de: Punkt {i} liegt neben einem Randpunkt und bleibt trotzdem Rauschen, denn nur Kernpunkte erweitern ein Cluster. Die Kreise zeigen ihre Nachbarschaften.
  zh: '{i} 号点虽然挨着边界点，却仍是噪声点，因为只有核心点才能扩展簇。图中的圆是各核心点的邻域。'
solved_alt:
  de: Um die Kernpunkte {core} liegt je ein Kreis. Die Randpunkte {border} liegen in einem Kreis, die Rauschpunkte {noise} in keinem.
  zh: 核心点 {core} 周围各有一个圆。边界点 {border} 落在圆内，噪声点 {noise} 不在任何圆内。
cluster_step:
  de: '**Cluster.** Kernpunkte, die über benachbarte Kernpunkte zusammenhängen, bilden mit ihren Randpunkten ein Cluster: {clusters}. Die Zahl der Cluster ist {count}.'
  zh: '**簇**。通过相邻的核心点连在一起的核心点，与它们的边界点组成一个簇：{clusters}。簇数为 {count}。'
itself:
  de: Hast du den Punkt selbst mitgezählt?
  zh: 把这个点自己算进去了吗？
one_too_many:
  de: Verlangst du einen Nachbarn zu viel? Der Punkt selbst zählt mit, und genau minPts Punkte genügen.
  zh: 是不是多要求了一个近邻？点自己也算在内，而且恰好有 minPts 个点就够了。
border_spreads:
  de: Hast du den Nachbarn eines Randpunkts ins Cluster aufgenommen? Ein Randpunkt braucht einen Kernpunkt als Nachbarn.
  zh: 是不是把边界点的近邻也纳入了簇？边界点必须与核心点相邻。
all_noise:
  de: Hast du alles außer den Kernpunkten zum Rauschen gezählt? Ihre übrigen Nachbarn sind Randpunkte.
  zh: 是不是把核心点以外的点都当成了噪声点？与核心点相邻的非核心点是边界点。
noise_cluster:
  de: Hast du das Rauschen mitgezählt? Es ist kein Cluster.
  zh: 是不是把噪声也算上了？噪声不是簇。
