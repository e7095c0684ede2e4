# The words of the problem; lib/course/practice/silhouette.py fills the placeholders.
given:
  de: 'Sieben Punkte $x_i$ auf einer Geraden sind in drei Cluster aufgeteilt; $j$ ist die Nummer des Clusters:'
  zh: 直线上的七个点 $x_i$ 被分成三个簇，$j$ 是簇的编号：
task:
  de: 'Berechne für Punkt {first} den mittleren Abstand $a$ im eigenen Cluster, den mittleren Abstand $b$ zum nächsten anderen Cluster und die Silhouette $s$, danach die Silhouette von Punkt {second}. Wie groß ist der Silhouettenkoeffizient der Aufteilung? Für die übrigen fünf Punkte gilt:'
  zh: 对 {first} 号点，求簇内平均距离 $a$、到最近的其他簇的平均距离 $b$ 以及轮廓值 $s$；再求 {second} 号点的轮廓值。整个划分的轮廓系数是多少？其余五个点满足：
coefficient_label:
  de: Silhouettenkoeffizient $\bar s$
  zh: 轮廓系数 $\bar s$
hint:
  de: In $a_i$ zählt der Punkt selbst nicht mit. Für $b_i$ mittelst du die Abstände zu jedem anderen Cluster getrennt und nimmst den kleineren Wert.
  zh: 求 $a_i$ 时不计这个点自己。求 $b_i$ 时，分别算出它到其他各簇的平均距离，再取较小的一个。
first_step:
  de: '**Punkt {i}.** $a$ mittelt die Abstände zu den anderen Punkten seines Clusters, $\bar d_{i,j}$ die zu den Punkten von Cluster $j$. Das kleinere $\bar d_{i,j}$ ist $b$.'
  zh: '**{i} 号点**。$a$ 是它到同簇其他点的平均距离，$\bar d_{i,j}$ 是它到簇 $j$ 中各点的平均距离，较小的 $\bar d_{i,j}$ 就是 $b$。'
second_step:
  de: '**Punkt {i}.** Sein Cluster enthält nur einen weiteren Punkt.'
  zh: '**{i} 号点**。它所在的簇里只有另外一个点。'
misplaced:
  de: 'Die Silhouette ist negativ: Punkt {i} liegt einem anderen Cluster im Mittel näher als dem eigenen.'
  zh: 轮廓值为负：平均而言，{i} 号点离另一个簇比离自己的簇更近。
well_placed:
  de: 'Die Silhouette ist positiv: Punkt {i} liegt dem eigenen Cluster im Mittel am nächsten.'
  zh: 轮廓值为正：平均而言，{i} 号点离自己的簇最近。
mean_step:
  de: '**Silhouettenkoeffizient.** Er ist der Mittelwert über alle sieben Punkte.'
  zh: '**轮廓系数**。它是全部七个点的轮廓值的平均。'
with_itself:
  de: Hast du in $a$ den Punkt selbst mitgezählt? Teile durch die Zahl der anderen Punkte seines Clusters.
  zh: 求 $a$ 时是不是把这个点自己也算进去了？应当除以同簇其他点的个数。
nearest_point:
  de: Hast du für $b$ nur den nächsten fremden Punkt genommen? Mittle über ein ganzes Cluster.
  zh: 求 $b$ 时是不是只取了其他簇中最近的一个点？应当对整个簇取平均。
all_others:
  de: Hast du für $b$ über beide anderen Cluster gemittelt? Es zählt nur das nähere.
  zh: 求 $b$ 时是不是把另外两个簇合在一起取了平均？只算较近的那个簇。
farther_cluster:
  de: Hast du für $b$ das fernere Cluster genommen? Es zählt das mit dem kleineren mittleren Abstand.
  zh: 求 $b$ 时是不是取了较远的簇？应当取平均距离较小的那个。
swapped:
  de: 'Das Vorzeichen stimmt nicht: Im Zähler steht $b-a$.'
  zh: 符号反了：分子是 $b-a$。
by_smaller:
  de: Teile durch den größeren der beiden Werte $a$ und $b$.
  zh: 应当除以 $a$ 和 $b$ 中较大的一个。
two_only:
  de: Hast du nur die beiden berechneten Silhouetten gemittelt? Es zählen alle Punkte.
  zh: 是不是只对算出的两个轮廓值取了平均？所有的点都要算上。
by_clusters:
  de: Teile die Summe durch die Zahl der Punkte, nicht durch 3.
  zh: 总和应当除以点的个数，而不是除以 3。
