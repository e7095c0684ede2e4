# The words of the problem; lib/course/practice/autoencoder.py fills the placeholders.
given:
  de: 'Ein Autoencoder bildet drei Merkmale auf einen Code $z$ aus zwei Zahlen ab und daraus auf die Rekonstruktion $\hat x$:'
  zh: 一个自编码器把三个特征映射为由两个数组成的编码 $z$，再由编码得到重构 $\hat x$：
weights:
  de: 'Jede Spalte von $W$ und von $V$ enthält die Gewichte eines Neurons:'
  zh: $W$ 和 $V$ 的每一列是一个神经元的权重：
task:
  de: 'Berechne für {x} den Code, die Rekonstruktion und den Rekonstruktionsfehler $L$: die quadrierte Abweichung, gemittelt über die Merkmale.'
  zh: 对 {x}，求编码、重构以及重构误差 $L$（各特征上偏差平方的平均值）。
error_label:
  de: Rekonstruktionsfehler $L$
  zh: 重构误差 $L$
hint:
  de: Ein Neuron bildet das Skalarprodukt seiner Spalte mit der Eingabe und addiert seinen Bias. Im Encoder folgt darauf $\operatorname{ReLU}(a)=\max(0,a)$, im Decoder nichts.
  zh: 神经元先求自己那一列与输入的内积，再加上偏置。编码器接着代入 $\operatorname{ReLU}(a)=\max(0,a)$，解码器则直接输出。
encoder_step:
  de: '**Encoder.** Zuerst kommen die gewichteten Summen $a=W^\top x+b$. ReLU ersetzt dann negative Werte durch 0.'
  zh: '**编码器**。先求加权和 $a=W^\top x+b$，再由 ReLU 把负值变为 0。'
decoder_step:
  de: '**Decoder.** Er liest nur den Code. Eine Aktivierung hat er nicht, seine Ausgaben dürfen negativ sein.'
  zh: '**解码器**。它只读取编码，而且没有激活函数，输出可以为负。'
error_step:
  de: '**Rekonstruktionsfehler.** Quadriere die drei Abweichungen und bilde ihren Mittelwert.'
  zh: '**重构误差**。把三个偏差分别平方，再取平均。'
no_relu:
  de: Hast du ReLU vergessen? Eine negative Summe wird im Code zu 0.
  zh: 是不是漏了 ReLU？加权和为负时，编码中对应的值是 0。
last_relu:
  de: Hast du ReLU auch im Decoder angewendet? Seine Ausgaben dürfen negativ sein.
  zh: 是不是在解码器中也用了 ReLU？它的输出可以为负。
without_b:
  de: Fehlt der Bias $b$? Er wird vor ReLU addiert.
  zh: 是不是漏了偏置 $b$？要先加上它，再代入 ReLU。
without_c:
  de: Fehlt der Bias $c$ des Decoders?
  zh: 是不是漏了解码器的偏置 $c$？
summed:
  de: Das ist die Summe der Quadrate. Teile noch durch die Zahl der Merkmale.
  zh: 这是平方和，还要除以特征的个数。
rooted:
  de: Hast du die Wurzel gezogen? Gefragt ist das Mittel der Quadrate.
  zh: 是不是开了平方？题目要的是平方的平均值。
unsquared:
  de: Hast du die Beträge gemittelt? Quadriere die Abweichungen zuerst.
  zh: 是不是对绝对值取了平均？应当先把偏差平方。
