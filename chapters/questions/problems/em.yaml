# The words of the problem; lib/course/practice/coins.py fills the placeholders.
given:
  de: 'In jeder Runde wird eine der Münzen A und B gewählt, beide mit gleicher Chance, und mehrmals geworfen. Du siehst nur, wie oft Kopf ($h_i$) und Zahl ($t_i$) fielen:'
  zh: 每一轮以相同的概率从 A、B 两枚硬币中选一枚，连续抛掷几次。你只能看到正面的次数（$h_i$）和反面的次数（$t_i$）：
task:
  de: 'Führe einen E-Schritt und einen M-Schritt aus; $\gamma_{iA}$ ist die Wahrscheinlichkeit, dass Runde $i$ von A stammt. Die Münzwahl bleibt fair. Runde die kleinen Likelihoods und ihre Summen nicht. Beginne mit diesen Wahrscheinlichkeiten für Kopf:'
  zh: 做一次 E 步和一次 M 步，其中 $\gamma_{iA}$ 是第 $i$ 轮用的是硬币 A 的概率。选硬币的概率保持不变，不必更新。似然及其和的数值很小，不要舍入。两枚硬币正面朝上的概率取如下初始值：
theta_label:
  de: neues $\theta_{coin}$
  zh: 新的 $\theta_{coin}$
likelihood_step:
  de: '**Likelihoods.** So wahrscheinlich ist die Wurffolge jeder Runde mit jeder Münze:'
  zh: '**似然**。每一轮的抛掷序列在两枚硬币下的概率分别为：'
e_step:
  de: '**E-Schritt.** Teile jede Likelihood durch die Summe der beiden Likelihoods ihrer Runde. Das ergibt, gerundet, die Responsibilities:'
  zh: '**E 步**。把每个似然除以该轮的似然之和，得到响应度（已四舍五入）：'
counts_step:
  de: '**Erwartete Anzahlen.** Jede Münze bekommt ihren Anteil an den Würfen, zuerst A, dann B:'
  zh: '**期望次数**。把抛掷结果按比例分给两枚硬币，先算 A，再算 B：'
m_step:
  de: '**M-Schritt.** Summiere die Spalten und berechne den Anteil der Kopfwürfe.'
  zh: '**M 步**。对各列求和，再算出正面所占的比例。'
other_coin:
  de: Dieser Wert gehört zur anderen Münze.
  zh: 这个值属于另一枚硬币。
not_normalized:
  de: Das ist die Likelihood. Teile sie durch die Summe für beide Münzen.
  zh: 这是似然，还要除以两枚硬币的似然之和。
no_tails:
  de: Auch die Zahlwürfe zählen, jeder mit dem Faktor $1-\theta$.
  zh: 反面也要算上，每次反面对应一个因子 $1-\theta$。
hard:
  de: Du hast jede Runde ganz der wahrscheinlicheren Münze zugeordnet. EM teilt jede Runde auf beide Münzen auf.
  zh: 你把每一轮的结果全部分给了可能性较大的硬币，而 EM 是按比例分配的。
all_tosses:
  de: Teile durch die Würfe, die dieser Münze zugerechnet werden, nicht durch alle.
  zh: 应当除以分给这枚硬币的抛掷次数，而不是总次数。
