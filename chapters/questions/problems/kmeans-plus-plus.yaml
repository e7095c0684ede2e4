# The words of the problem; lib/course/practice/seeding.py fills the placeholders.
given:
  de: 'k-Means++ hat aus diesen Punkten schon die Zentren {first} und {second} gezogen:'
  zh: K-means++ 已经从下列样本中抽出了质心 {first} 和 {second}：
task:
  de: $D$ ist der euklidische Abstand eines Punkts zum nächsten Zentrum. Berechne für jeden Punkt $D^2$ und daraus die Wahrscheinlichkeit $P$, dass er als drittes Zentrum gezogen wird. Welcher Punkt hat die größte Chance?
  zh: 记 $D$ 为一个点到最近质心的欧氏距离。求出每个点的 $D^2$，再求它成为第三个质心的概率 $P$。哪个点被抽中的概率最大？
likeliest_label:
  de: Nummer des wahrscheinlichsten Punkts
  zh: 概率最大的点的编号
distance_step:
  de: '**Quadrierte Abstände.** $D^2$ ist der kleinere der beiden Werte.'
  zh: '**距离的平方**。$D^2$ 取两个值中较小的一个。'
probability_step:
  de: '**Wahrscheinlichkeiten.** Teile durch die Summe. Die beiden Zentren selbst können nicht noch einmal gezogen werden.'
  zh: '**概率**。各自除以总和。已选出的两个质心不会再被抽到。'
conclusion:
  de: Punkt {likeliest} hat die größte Chance. Sicher ist seine Wahl nicht, denn es wird gelost.
  zh: '{likeliest} 号点被抽中的概率最大，但不一定被选中，因为这是随机抽取。'
unsquared:
  de: Du hast mit $D$ gerechnet. Gebraucht wird $D^2$.
  zh: 你用的是 $D$，应当用 $D^2$。
farthest:
  de: Es zählt das nächste Zentrum, nicht das fernste.
  zh: 应当取最近的质心，而不是最远的。
newest:
  de: Du hast nur das zuletzt gewählte Zentrum berücksichtigt.
  zh: 你只考虑了最后选出的那个质心。
uniform:
  de: Gleichverteilt wird nur das erste Zentrum gezogen.
  zh: 只有第一个质心是均匀抽取的。
percent:
  de: Gib die Wahrscheinlichkeit als Zahl zwischen 0 und 1 an, nicht in Prozent.
  zh: 请用0 到 1 之间的数表示概率，不要用百分数。
