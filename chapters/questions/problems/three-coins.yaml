# The words of the problem; lib/course/practice/three_coins.py fills the placeholders.
given:
  de: 'Münze A zeigt mit der Wahrscheinlichkeit $\pi$ Kopf. Dann wird Münze B geworfen, sonst Münze C; sie zeigen mit $\theta_B$ und $\theta_C$ Kopf. Notiert wird jedes Mal nur der zweite Wurf (1 für Kopf, 0 für Zahl):'
  zh: 硬币 A 正面朝上的概率是 $\pi$。若 A 为正面就掷硬币 B，否则掷硬币 C，它们正面朝上的概率分别是 $\theta_B$ 和 $\theta_C$。每次试验只记录后一次抛掷的结果（正面记 1，反面记 0）：
task:
  de: 'Führe einen E-Schritt und einen M-Schritt aus. $\gamma(y_i)$ ist die Wahrscheinlichkeit, dass das Ergebnis $y_i$ von B stammt. Beginne mit:'
  zh: 做一次 E 步和一次 M 步。$\gamma(y_i)$ 表示结果 $y_i$ 来自硬币 B 的概率。初始值为：
new_label:
  de: neues ${symbol}$
  zh: 新的 ${symbol}$
e_step:
  de: '**E-Schritt.** Kopf entsteht über B mit $\pi\theta_B$, über C mit $(1-\pi)\theta_C$. Für Zahl ersetzt du jedes $\theta$ durch $1-\theta$.'
  zh: '**E 步**。经由 B 得到正面的概率是 $\pi\theta_B$，经由 C 则是 $(1-\pi)\theta_C$。对于反面，把每个 $\theta$ 换成 $1-\theta$。'
counts_step:
  de: '**Erwartete Anzahlen.** B erhält $H_B={heads}\,\gamma(1)$ Kopfwürfe und $T_B={tails}\,\gamma(0)$ Zahlwürfe, C den Rest.'
  zh: '**期望次数**。B 分到 $H_B={heads}\,\gamma(1)$ 次正面和 $T_B={tails}\,\gamma(0)$ 次反面，其余归 C。'
m_step:
  de: '**M-Schritt.** $\pi$ ist der Anteil von B an allen Würfen, jedes $\theta$ der Anteil der Kopfwürfe seiner Münze.'
  zh: '**M 步**。$\pi$ 是 B 在全部抛掷中所占的比例，每个 $\theta$ 是相应硬币的正面比例。'
other_coin:
  de: Dieser Wert gehört zur anderen Münze.
  zh: 这个值属于另一枚硬币。
not_normalized:
  de: Teile noch durch die Summe für B und C.
  zh: 还要除以 B、C 两项之和。
no_prior:
  de: 'B und C werden nicht gleich oft gewählt: Die Faktoren $\pi$ und $1-\pi$ fehlen.'
  zh: B 和 C 被选中的概率并不相等，漏掉了因子 $\pi$ 和 $1-\pi$。
no_counts:
  de: Mittle über alle Würfe. Kopf und Zahl kommen verschieden oft vor.
  zh: 应当对所有抛掷求平均，正面和反面出现的次数并不相同。
size:
  de: Teile noch durch die Zahl der Würfe.
  zh: 还要除以抛掷次数。
all_tosses:
  de: Teile durch die Würfe, die dieser Münze zugerechnet werden, nicht durch alle.
  zh: 应当除以分给这枚硬币的抛掷次数，而不是总次数。
