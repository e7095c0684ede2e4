# The words of the problem; lib/course/practice/scaling.py fills the placeholders.
customers:
  de: Von vier Kunden kennst du das Alter in Jahren und das Monatseinkommen in Euro.
  zh: 已知四位客户的年龄（岁）和月收入（欧元）。
flats:
  de: Von vier Wohnungen kennst du die Miete in Euro und die Fläche in Quadratmetern.
  zh: 已知四套住房的租金（欧元）和面积（平方米）。
parcels:
  de: Von vier Paketen kennst du die Länge in Zentimetern und das Gewicht in Gramm.
  zh: 已知四个包裹的长度（厘米）和重量（克）。
task:
  de: Bringe beide Merkmale mit der Min-Max-Skalierung auf $[0,1]$ und berechne die euklidischen Abstände vom skalierten Punkt $x'_1$ zu den anderen. Welche Nummer hat der nächste Nachbar von Punkt 1 vor und nach dem Skalieren?
  zh: 用最小-最大归一化把两个特征都变换到 $[0,1]$，再求归一化后的点 $x'_1$ 到其余各点的欧氏距离。归一化前后，1 号点的最近邻分别是几号点？
before_label:
  de: Nachbar vorher
  zh: 归一化前的最近邻（编号）
scaled_neighbor:
  de: Das ist der Nachbar nach dem Skalieren.
  zh: 这是归一化之后的最近邻。
after_label:
  de: Nachbar nachher
  zh: 归一化后的最近邻（编号）
raw_neighbor:
  de: Das ist der Nachbar in den Rohdaten.
  zh: 这是原始数据中的最近邻。
scaling_step:
  de: '**Skalieren.** Jede Spalte hat ihr eigenes Minimum und Maximum.'
  zh: '**归一化**。每一列有各自的最小值和最大值。'
scaled_distance_step:
  de: '**Abstände nach dem Skalieren.** Am nächsten liegt Punkt {after}.'
  zh: '**归一化后的距离**。最近的是 {after} 号点。'
raw_distance_step:
  de: '**Abstände in den Rohdaten.** Hier entscheidet das Merkmal mit der großen Streuung fast allein. Am nächsten liegt Punkt {before}.'
  zh: '**原始数据中的距离**。这时距离几乎完全由离散程度大的那个特征决定，最近的是 {before} 号点。'
by_maximum:
  de: Teile durch die Spannweite (Maximum minus Minimum), nicht durch das Maximum.
  zh: 应当除以极差，即最大值减最小值，而不是除以最大值。
not_shifted:
  de: Ziehe zuerst das Minimum ab.
  zh: 请先减去最小值。
no_root:
  de: Das ist der quadrierte Abstand. Es fehlt die Wurzel.
  zh: 这是距离的平方，还要开方。
manhattan:
  de: Du hast die Beträge addiert. Der euklidische Abstand addiert die Quadrate und zieht die Wurzel.
  zh: 你把绝对值直接相加了。欧氏距离要先求平方和，再开方。
