# The mock exam shows four statements of each topic, drawn by their position.
# With three true and three false ones, any four hold both kinds.
prompt:
  de: '**{topic}.** Was trifft zu?'
  zh: '**{topic}**。下列说法中，正确的是：'
topics:
- id: labels
  name:
    de: Lernen ohne Labels
    zh: 没有标签的学习
  reread: labels
  statements:
  - text:
      de: Kunden ohne vorgegebene Segmente zu gruppieren, ist unüberwachtes Lernen.
      zh: 在没有给定客户群的情况下给客户分组，属于无监督学习。
    why:
      de: Die Gruppen entstehen erst aus den Daten.
      zh: 这些分组是从数据中得出的。
    correct: true
  - text:
      de: Auch ein völlig korrekt gemessener Wert kann ein Ausreißer sein.
      zh: 一个测量和记录都完全正确的值，也可能是离群点。
    why:
      de: Seltene Ereignisse wie ein Betrug sind echt und gerade deshalb wichtig.
      zh: 欺诈之类的少见事件是真实的，也正因如此才重要。
    correct: true
  - text:
      de: Ein Modell, das neue Daten erzeugt, lässt sich ganz ohne Labels trainieren.
      zh: 生成新数据的模型完全不用标签也能训练。
    why:
      de: Das Modell lernt nur, wie die Daten verteilt sind.
      zh: 模型学习的只是数据的分布。
    correct: true
  - text:
      de: Ein Spamfilter, der aus markierten E-Mails selbst Regeln findet, lernt unüberwacht.
      zh: 从已标注的邮件中自行找出规则的过滤器，属于无监督学习。
    why:
      de: Die Markierungen sind Labels. Regeln findet ein Modell auch beim überwachten Lernen selbst.
      zh: 这些标注就是标签。在监督学习中，规则同样是模型自己找出来的。
    correct: false
  - text:
      de: Ohne Labels kann man Daten beschreiben, aber keine Ausreißer finden.
      zh: 没有标签时可以描述数据，但找不出离群点。
    why:
      de: Ein Ausreißer fällt im Vergleich mit den übrigen Daten auf; dazu braucht es kein Label.
      zh: 离群点是与其余数据比较而显现的，不需要标签。
    correct: false
  - text:
      de: Clustering lernt, Punkte in vorher festgelegte Klassen einzuordnen.
      zh: 聚类学习的是如何把样本归入事先规定的类别。
    why:
      de: Das wäre Klassifikation, also überwachtes Lernen.
      zh: 那是分类，属于监督学习。
    correct: false
- id: reduction
  name:
    de: Dimensionsreduktion
    zh: 降维
  reread: reduction_summary
  statements:
  - text:
      de: Im Würfel $[0,1]^9$ sind zwei Punkte nie weiter als 3 voneinander entfernt.
      zh: 立方体 $[0,1]^9$ 中两点的距离绝不会超过 3。
    why:
      de: Am längsten ist die Diagonale, mit $\sqrt p$.
      zh: 最长的是对角线，长为 $\sqrt p$。
    correct: true
  - text:
      de: Feature Engineering stützt sich meist auf Wissen darüber, welche Kennzahlen für die Aufgabe zählen.
      zh: 特征工程通常依靠的是关于哪些指标对任务有用的领域知识。
    why:
      de: Die Merkmale wählt ein Mensch; sie werden nicht gelernt.
      zh: 这些特征由人来选定，不是学习得到的。
    correct: true
  - text:
      de: Bei gleich vielen Punkten wird der Raum mit jeder Dimension leerer.
      zh: 样本数不变时，维数越高，数据越稀疏。
    why:
      de: Die Zahl der zu füllenden Zellen wächst exponentiell.
      zh: 需要填满的格子数呈指数增长。
    correct: true
  - text:
      de: Der Würfel $[0,2]^5$ hat das doppelte Volumen von $[0,1]^5$.
      zh: 立方体 $[0,2]^5$ 的体积是 $[0,1]^5$ 的两倍。
    why:
      de: 'Jede Dimension verdoppelt es: $2^5=32$.'
      zh: 每一维都使体积加倍：$2^5=32$。
    correct: false
  - text:
      de: Die Zufallsprojektion $\phi(x)=Rx$ lost $R$ aus und passt es dann an die Daten an.
      zh: 随机投影 $\phi(x)=Rx$ 先随机抽取 $R$，再根据数据加以调整。
    why:
      de: Die Matrix bleibt, wie sie ausgelost wurde.
      zh: 矩阵抽取之后就不再改变。
    correct: false
  - text:
      de: Wer ein Merkmal weglässt, das nicht konstant ist, verliert immer Information.
      zh: 舍弃非常数的特征必然丢失信息。
    why:
      de: Die Temperatur in °F ist neben der in °C überflüssig.
      zh: 有了摄氏温度，华氏温度就是多余的。
    correct: false
- id: components
  name:
    de: PCA
    zh: 主成分分析
  reread: pca_steps
  statements:
  - text:
      de: Keine Richtung hat je mehr Varianz als der Eigenvektor zum größten Eigenwert der Kovarianzmatrix.
      zh: 任何方向上的方差都绝不会超过协方差矩阵最大特征值对应方向上的方差。
    why:
      de: Das ist die Achse von PC1, und der Eigenwert ist ihre Varianz.
      zh: 这正是 PC1 的主轴，特征值就是它的方差。
    correct: true
  - text:
      de: Eine Hauptkomponente ist immer eine Linearkombination der Merkmale.
      zh: 每一个主成分总是各个原始特征的线性组合。
    why:
      de: Die Koeffizienten stehen im Eigenvektor.
      zh: 组合系数就是特征向量的各个分量。
    correct: true
  - text:
      de: Mit `PCA(n_components=2)` kann man jeden Datenpunkt durch zwei Zahlen beschreiben.
      zh: 用 `PCA(n_components=2)` 可以把每个样本表示为两个数。
    why:
      de: Es sind seine Koordinaten auf den ersten beiden Hauptachsen.
      zh: 它们是样本在前两条主轴上的得分。
    correct: true
  - text:
      de: Vor der Kovarianzmatrix bringt die PCA jedes Merkmal stets auf den Bereich $[0,1]$.
      zh: 求协方差矩阵之前，PCA 总是先把每个特征缩放到 $[0,1]$。
    why:
      de: Es wird nur zentriert, also der Mittelwert abgezogen.
      zh: 第一步只做中心化，即减去均值。
    correct: false
  - text:
      de: Die Kovarianzmatrix von 100 Punkten im Raum hat 100 Zeilen.
      zh: 100 个三维样本的协方差矩阵有 100 行。
    why:
      de: Sie hat eine Zeile und eine Spalte je Merkmal.
      zh: 它的每一行、每一列都对应一个特征。
    correct: false
  - text:
      de: Bei stark korrelierten Merkmalen können auch PC1 und PC2 korreliert sein.
      zh: 原始特征高度相关时，PC1 和 PC2 也可能相关。
    why:
      de: Hauptkomponenten sind immer unkorreliert.
      zh: 主成分总是互不相关的。
    correct: false
- id: autoencoder
  name:
    de: Autoencoder
    zh: 自编码器
  reread: autoencoder_summary
  statements:
  - text:
      de: Einen großen Rekonstruktionsfehler wertet man als Hinweis auf einen Ausreißer.
      zh: 重构误差大，被视为样本是离群点的迹象。
    why:
      de: Das Netz hat nur gelernt, typische Daten wiederzugeben.
      zh: 网络只学会了还原典型的数据。
    correct: true
  - text:
      de: Um aus einem Vektor des latenten Raums neue Daten zu erzeugen, braucht man nie den Encoder.
      zh: 由隐空间中的向量生成新数据，始终用不到编码器。
    why:
      de: Das leistet der Decoder allein.
      zh: 这由解码器独自完成。
    correct: true
  - text:
      de: Ein Autoencoder kann die Dimension nichtlinear reduzieren.
      zh: 自编码器可以做非线性降维。
    why:
      de: Das ermöglichen seine Aktivierungsfunktionen.
      zh: 这要归功于激活函数。
    correct: true
  - text:
      de: Beim Entrauschen lernt das Netz, zu sauberen Bildern die verrauschten auszugeben.
      zh: 去噪时，网络学习的是由干净的图像输出带噪声的图像。
    why:
      de: 'Umgekehrt: Das verrauschte Bild ist die Eingabe, das saubere das Ziel.'
      zh: 恰好相反：带噪声的图像是输入，干净的图像是目标。
    correct: false
  - text:
      de: Die Ausgabe des Decoders hat meist weniger Dimensionen als die Eingabe des Encoders.
      zh: 解码器的输出维数通常低于编码器的输入维数。
    why:
      de: Beide sind gleich groß. Schmal ist der latente Raum.
      zh: 两者维数相同，维数低的是隐空间。
    correct: false
  - text:
      de: Der Rekonstruktionsfehler vergleicht stets Ausgabe und Label.
      zh: 重构误差总是比较输出与标签。
    why:
      de: Verglichen wird die Ausgabe mit dem Datenpunkt selbst.
      zh: 与输出相比较的是样本本身。
    correct: false
- id: clustering
  name:
    de: k-Means
    zh: K-means 算法
  reread: kmeans
  statements:
  - text:
      de: Die Zahl der Cluster muss feststehen, bevor die erste Zuordnung beginnt.
      zh: 簇的个数是算法的输入，必须在第一次分配之前确定。
    why:
      de: $k$ ist eine Eingabe des Algorithmus.
      zh: $k$ 是算法的输入。
    correct: true
  - text:
      de: Zwei Läufe können mit verschiedenen Clustern enden.
      zh: 同样的数据，两次运行可能得到不同的簇。
    why:
      de: Die Startzentren sind zufällig, und der Algorithmus bleibt in der ersten stabilen Aufteilung stehen.
      zh: 初始质心是随机的，而算法一遇到稳定的划分就会停下。
    correct: true
  - text:
      de: Ohne Skalierung prägt das Merkmal mit der größten Streuung die Abstände am stärksten.
      zh: 不做缩放时，离散程度最大的特征对距离的影响最大。
    why:
      de: Es zählen die Differenzen, nicht die Größe der Werte.
      zh: 起作用的是差值，而不是数值本身的大小。
    correct: true
  - text:
      de: Das Update setzt jedes Zentrum auf den Datenpunkt, der am nächsten an der Mitte seines Clusters liegt.
      zh: 更新时，每个质心移到离本簇中心最近的那个样本上。
    why:
      de: Es setzt das Zentrum auf den Mittelwert selbst, und der liegt meist zwischen den Punkten.
      zh: 质心移到均值本身，而均值通常落在样本之间。
    correct: false
  - text:
      de: Stehen die Zentren still, so ist immer die bestmögliche Aufteilung erreicht.
      zh: 质心不再移动时，就一定得到了最优的划分。
    why:
      de: Sie ist nur stabil. Eine andere Initialisierung kann eine bessere finden.
      zh: 这个划分只是稳定的，换一组初始质心可能找到更好的。
    correct: false
  - text:
      de: Ein Punkt kann sein Cluster nur wechseln, wenn sich dessen Zentrum bewegt hat.
      zh: 只有本簇的质心移动了，样本才可能换簇。
    why:
      de: Es genügt, dass ein anderes Zentrum näher rückt.
      zh: 别的质心靠近了，样本同样会换簇。
    correct: false
- id: variants
  name:
    de: Varianten von k-Means
    zh: K-means 的变体
  reread: seeding
  statements:
  - text:
      de: k-Means++ unterscheidet sich von k-Means nur in der Wahl der Startzentren.
      zh: K-means++ 与 K-means 的区别仅在于初始质心的选法。
    why:
      de: Zuordnung und Update bleiben gleich.
      zh: 分配和更新都保持不变。
    correct: true
  - text:
      de: Bei k-Medoids ist jedes Zentrum immer ein Datenpunkt.
      zh: 在 K-medoids 中，每个中心必定是某个样本。
    why:
      de: Andere Zentren sind nicht erlaubt.
      zh: 不允许用其他的点作中心。
    correct: true
  - text:
      de: Bei k-Means++ bedeutet ein doppeltes $D(x)$ die vierfache Chance, gezogen zu werden.
      zh: 在 K-means++ 中，$D(x)$ 为两倍的点，被抽中的概率是四倍。
    why:
      de: Die Wahrscheinlichkeit ist proportional zu $D^2(x)$.
      zh: 概率与 $D^2(x)$ 成正比。
    correct: true
  - text:
      de: k-Means++ nimmt als nächstes Zentrum immer den Punkt mit dem größten $D(x)$.
      zh: K-means++ 总是取 $D(x)$ 最大的点作为下一个质心。
    why:
      de: Dieser Punkt hat nur die größte Chance.
      zh: 最远的点只是被抽中的概率最大。
    correct: false
  - text:
      de: Bei k-Medians kann ein einziger Ausreißer das Zentrum eines großen Clusters beliebig weit verschieben.
      zh: 在 K-medians 中，单个离群点可以把一个大簇的中心拉到任意远处。
    why:
      de: Dem Median ist es gleich, wie weit außen der äußerste Wert liegt.
      zh: 极端值无论偏离多远，都不影响中位数。
    correct: false
  - text:
      de: Bei k-Means++ ist $D(x)$ der mittlere Abstand zu allen bisherigen Zentren.
      zh: 在 K-means++ 中，$D(x)$ 是到所有已有质心的平均距离。
    why:
      de: Es zählt allein das nächste Zentrum.
      zh: 只看最近的那个质心。
    correct: false
