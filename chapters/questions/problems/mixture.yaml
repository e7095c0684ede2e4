# The words of the problem; lib/course/practice/mixture.py fills the placeholders.
given:
  de: 'An diese drei Werte soll eine Mischung aus zwei Normalverteilungen angepasst werden:'
  zh: 要用两个正态分布组成的混合模型拟合下面三个观测值：
task:
  de: 'Führe einen E-Schritt und einen M-Schritt aus; $\gamma_{ij}$ ist die Responsibility der Komponente $j$ für $x_i$. Rechne die Dichten, ihre Produkte mit den Gewichten und deren Summen mit mindestens vier Nachkommastellen. Berechne die Varianz als gewichtetes Mittel der quadrierten Abweichungen. Beginne mit diesen Gewichten, Mittelwerten und Varianzen:'
  zh: 做一次 E 步和一次 M 步，其中 $\gamma_{ij}$ 是混合成分 $j$ 对 $x_i$ 的响应度。计算密度、密度与权重之积以及这些积的和时，至少保留四位小数。方差按偏差平方的加权平均来计算。权重、均值和方差取如下初始值：
new_label:
  de: neues ${symbol}$
  zh: 新的 ${symbol}$
e_step:
  de: '**E-Schritt.** Berechne Gewicht mal Dichte, $u_{ij}=\pi_j\,\mathcal N(x_i\mid m_j,s_j^2)$, und teile durch die Summe der Zeile. Gerundet:'
  zh: '**E 步**。先算权重与密度之积 $u_{ij}=\pi_j\,\mathcal N(x_i\mid m_j,s_j^2)$，再除以所在行之和（已四舍五入）：'
m_step:
  de: '**M-Schritt.** Die Komponente $j$ erhält $n_j=\sum_i\gamma_{ij}$ der Punkte. Ihr Mittelwert ist $\sum_i\gamma_{ij}x_i$, geteilt durch $n_j$.'
  zh: '**M 步**。混合成分 $j$ 分到的有效样本数是 $n_j=\sum_i\gamma_{ij}$，它的均值等于 $\sum_i\gamma_{ij}x_i$ 除以 $n_j$。'
variance_step:
  de: '**Varianz.** Die Abweichungen zählen vom *neuen* Mittelwert aus.'
  zh: '**方差**。偏差要相对于**新的**均值来计算。'
other:
  de: Dieser Wert gehört zur anderen Komponente.
  zh: 这个值属于另一个混合成分。
no_weights:
  de: Multipliziere jede Dichte mit ihrem Gewicht $\pi_j$.
  zh: 每个密度都要乘以相应的权重 $\pi_j$。
no_factor:
  de: Der Vorfaktor $1/s_j$ der Dichte kürzt sich nicht, denn die Varianzen sind verschieden.
  zh: 两个方差不同，密度前面的系数 $1/s_j$ 不能约掉。
size:
  de: Das ist die Summe der Responsibilities. Teile sie durch die Zahl der Punkte.
  zh: 这是响应度之和，还要除以样本数。
by_n:
  de: Teile durch die Summe der Responsibilities, nicht durch die Zahl der Punkte.
  zh: 应当除以响应度之和，而不是样本数。
hard:
  de: So rechnet k-Means. Bei EM zählt jeder Punkt mit seiner Responsibility.
  zh: 这是 K-means 的做法。在 EM 中，每个样本都按响应度加权。
old_mean:
  de: Du hast den alten Mittelwert verwendet. Nimm den neuen.
  zh: 你用的是旧的均值，应当用新的均值。
