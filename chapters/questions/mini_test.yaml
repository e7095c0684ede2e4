# The questions of the lecture's mini-test, with model answers.
# The first half asks for purposes, the second for methods; a mock exam takes one of each.
- id: mini-test-unsupervised-learning
  prompt:
    de: Erkläre, was man unter unüberwachtem Lernen versteht und welche Aufgaben dazugehören.
    zh: 请解释什么是无监督学习，它包括哪些任务。
  solution:
    de: Unüberwachtes Lernen arbeitet mit Daten ohne Labels. Anders als beim überwachten Lernen gibt es keine richtige Antwort, die das Modell vorhersagen soll. Es sucht stattdessen Struktur in den Daten selbst. Die vier typischen Aufgaben sind Ausreißererkennung, Clustering, Dimensionsreduktion und Datengenerierung.
    zh: 无监督学习处理的是没有标签的数据。与监督学习不同，这里没有供模型预测的标准答案，模型要在数据本身中寻找结构。四类典型任务是离群点检测、聚类、降维和数据生成。
  criteria:
  - de: Die Daten haben keine Labels, anders als beim überwachten Lernen.
    zh: 数据没有标签，这一点与监督学习不同。
  - de: Gesucht ist Struktur in den Daten selbst.
    zh: 目标是寻找数据本身的结构。
  - de: Ich nenne die vier Aufgaben.
    zh: 列出了四类任务。
  points: 3
  reread: labels
- id: mini-test-clustering
  prompt:
    de: Was will man mit einer Clusteranalyse erreichen? Nenne auch ein Beispiel.
    zh: 聚类分析的目的是什么？请举一个例子。
  solution:
    de: 'Eine Clusteranalyse teilt einen Datensatz in wenige Gruppen auf: Was sich ähnelt, kommt zusammen, was sich unterscheidet, wird getrennt. Ähnlich heißt meist: Ihr Abstand ist klein. Die Gruppen sind nicht vorgegeben, sondern entstehen aus den Daten. Danach kann man jede Gruppe für sich untersuchen und behandeln, etwa Werbung auf Kundensegmente zuschneiden.'
    zh: 聚类分析把数据集分成少数几组：相似的归在一起，不相似的分开。相似通常指距离小。这些分组不是事先给定的，而是从数据中得出的。有了分组，就可以按组分析、区别对待，例如针对不同的客户群投放广告。
  criteria:
  - de: Innerhalb einer Gruppe sind die Punkte ähnlicher als zwischen den Gruppen.
    zh: 同组样本比不同组的样本更相似。
  - de: Die Gruppen sind vorher nicht bekannt.
    zh: 分组事先是未知的。
  - de: Ich nenne einen Nutzen, etwa die Kundensegmentierung.
    zh: 举出了一种用途，例如客户细分。
  points: 3
  reread: clustering
- id: mini-test-outliers
  prompt:
    de: Welche Datenpunkte nennt man Ausreißer, und wozu sucht man sie?
    zh: 什么样的样本叫作离群点？为什么要把它们找出来？
  solution:
    de: 'Ausreißer weichen stark von den übrigen Daten ab, in einem Merkmal oder in der Kombination mehrerer. Manche sind Mess- oder Eingabefehler. Man will sie finden, weil sie Mittelwert und Varianz und damit auch PCA und k-Means verzerren. Andere sind echte, seltene Ereignisse und selbst das Ziel der Suche: ein Betrug, ein Maschinenschaden, eine Krankheit. Deshalb prüft man Ausreißer, bevor man sie löscht.'
    zh: 离群点是与其余数据相差很大的样本，差别可能体现在单个特征上，也可能体现在几个特征的组合上。有些离群点是测量或录入错误，会扭曲均值和方差，进而干扰 PCA 和 K-means，所以要找出来。另一些是真实而少见的事件，本身就是要找的目标，例如欺诈、机器故障或疾病。因此，删除离群点之前应当先核查。
  criteria:
  - de: Sie weichen stark von den übrigen Daten ab.
    zh: 它们与其余数据相差很大。
  - de: Sie können Fehler sein und Auswertungen verzerren.
    zh: 它们可能是错误，会扭曲分析结果。
  - de: Sie können wichtige seltene Ereignisse anzeigen.
    zh: 它们可能意味着少见而重要的事件。
  points: 3
  reread: outliers
- id: mini-test-generation
  prompt:
    de: Was heißt es, neue Daten zu erzeugen, und in welchen Anwendungen ist das nützlich?
    zh: 什么是生成新数据？它在哪些场合有用？
  solution:
    de: Ein Modell erzeugt Daten, die den echten ähneln, ohne Kopien zu sein. Generative Modelle schaffen Inhalte wie Texte, Bilder und Musik. Sie ergänzen knappe Trainingsdaten, etwa Aufnahmen einer seltenen Krankheit. Sie liefern Szenarien für Simulationen und Tests, etwa Kursverläufe. Und künstliche Daten können vertrauliche ersetzen, sofern das Modell keine echten Personen auswendig gelernt hat.
    zh: 生成新数据，就是让模型产生与真实数据相似、又不是其复制品的数据。生成模型可以创作文本、图像和音乐等内容；可以补充稀缺的训练数据，例如罕见病的影像；可以为模拟和测试提供场景，例如股价走势；还可以用合成数据代替敏感数据，前提是模型没有原样记住真实的个人信息。
  criteria:
  - de: Die neuen Daten ähneln den echten, sind aber keine Kopien.
    zh: 新数据与真实数据相似，但不是复制品。
  - de: Ich nenne eine Anwendung mit Beispiel.
    zh: 举例说明了一种应用。
  - de: Ich nenne eine zweite, andersartige Anwendung.
    zh: 还举出了另一类应用。
  points: 3
  reread: generation
- id: mini-test-why-reduce
  prompt:
    de: Welche Gründe sprechen dafür, einen Datensatz mit weniger Dimensionen zu beschreiben?
    zh: 为什么希望用更少的维数来描述一个数据集？
  solution:
    de: 'Der wichtigste Grund ist der Fluch der Dimensionalität: Der Raum wächst exponentiell mit der Zahl der Merkmale, die Datenpunkte liegen immer spärlicher darin, und statistische Aussagen werden unzuverlässig. Außerdem lassen sich zwei oder drei Dimensionen zeichnen. Schließlich sparen weniger Merkmale Speicher und Rechenzeit, und Redundanz und Rauschen fallen weg.'
    zh: 最重要的原因是维数灾难：空间随特征个数呈指数增长，数据变得稀疏，统计结论也就不再可靠。其次，二维或三维的数据可以画出来。此外，特征少了，既节省存储空间和计算时间，又能去除冗余和噪声。
  criteria:
  - de: 'Fluch der Dimensionalität: In hohen Dimensionen ist der Raum fast leer.'
    zh: 维数灾难：高维空间中数据变得稀疏。
  - de: Wenige Dimensionen lassen sich darstellen.
    zh: 低维数据便于可视化。
  - de: Man spart Aufwand oder entfernt Redundanz und Rauschen.
    zh: 可以节省资源，或去除冗余和噪声。
  points: 3
  reread: why_reduce
- id: mini-test-ways-to-reduce
  prompt:
    de: Auf welchen Wegen lässt sich die Dimension verringern? Beschreibe jeden kurz und nenne bei den einfachen Wegen den Nachteil.
    zh: 降维有哪些途径？请逐一简要说明，并指出其中几种简单方法的缺点。
  solution:
    de: '- **Merkmale weglassen** ist einfach, kann aber wichtige Information kosten.

      - Die **Zufallsprojektion** multipliziert jeden Punkt mit derselben zufälligen Matrix. Bei wenigen Zieldimensionen ist es Glückssache, ob die Struktur der Daten erhalten bleibt.

      - **Feature Engineering** berechnet neue Merkmale, etwa Minimum und Maximum einer Temperaturkurve, und braucht Expertenwissen.

      - **Gelernte Projektionen** richten sich nach den Daten: die PCA linear, der Autoencoder auch nichtlinear.'
    zh: '- **舍弃特征**：做法简单，但可能丢失重要信息。

      - **随机投影**：用同一个随机矩阵乘每个样本。投影到很低的维数时，数据的结构能否保留要看运气。

      - **特征工程**：构造新的特征，例如气温曲线的最小值和最大值，需要专家知识。

      - **学习得到的投影**：由数据决定。PCA 是线性的，自编码器还可以是非线性的。'
  criteria:
  - de: 'Merkmale weglassen: Information kann verloren gehen.'
    zh: 舍弃特征：可能丢失信息。
  - de: 'Zufallsprojektion: Das Ergebnis ist nicht vorhersagbar.'
    zh: 随机投影：结果无法预测。
  - de: 'Feature Engineering: Es braucht Expertenwissen.'
    zh: 特征工程：需要专家知识。
  - de: 'Gelernte Projektionen: PCA und Autoencoder richten sich nach den Daten.'
    zh: 学习得到的投影：PCA 和自编码器的投影由数据决定。
  points: 4
  reread: approaches
- id: mini-test-pca-generation
  prompt:
    de: Beschreibe, wie man mit einer PCA Datenpunkte erzeugt, die es noch nicht gab.
    zh: 请说明怎样借助主成分分析生成新的样本。
  solution:
    de: 'Man berechnet die PCA der vorhandenen Daten und behält die ersten Hauptachsen als Spalten von $W$. Dann wählt man einen neuen Punkt $z$ im Raum der Hauptkomponenten. Plausibel wird er, wenn jede Koordinate so streut wie bei den echten Daten, also mit der Varianz $\lambda_j$. Zuletzt rechnet man ihn in den ursprünglichen Raum zurück und addiert dabei den Mittelwert: $\hat x=\bar x+Wz$.'
    zh: 先对已有数据做 PCA，保留前几条主轴，作为 $W$ 的各列。然后在主成分空间中取一个新的点 $z$；要使它合理，每个得分的分散程度应与真实数据一致，即方差为 $\lambda_j$。最后把它变换回原空间，并加上均值：$\hat x=\bar x+Wz$。
  criteria:
  - de: Die Hauptachsen werden aus den vorhandenen Daten berechnet.
    zh: 根据已有数据求出主轴。
  - de: Im Raum der Hauptkomponenten wird ein neuer Punkt gewählt.
    zh: 在主成分空间中取一个新的点。
  - de: Er wird in den ursprünglichen Raum zurückgerechnet, und der Mittelwert kommt wieder hinzu.
    zh: 把它变换回原空间，并加回均值。
  points: 3
  reread: pca_generation
- id: mini-test-autoencoder-parts
  prompt:
    de: Aus welchen Teilen besteht ein Autoencoder, und was tut jeder davon?
    zh: 自编码器由哪几部分组成？各部分起什么作用？
  solution:
    de: Encoder und Decoder bilden zusammen ein neuronales Netz, dessen Ausgabe der Eingabe gleichen soll. Der **Encoder** bildet die Eingabe $x$ auf einen Code $z$ ab. Dieser liegt im **latenten Raum**, der weniger Dimensionen hat als die Eingabe und deshalb Flaschenhals heißt. Der **Decoder** macht aus dem Code eine Ausgabe $\hat x$. Sie ist so groß wie die Eingabe und soll ihr möglichst nahekommen.
    zh: 编码器和解码器共同组成一个神经网络，其输出应当与输入一致。**编码器**把输入 $x$ 映射为编码 $z$。编码位于**隐空间**中，隐空间的维数低于输入的维数，因此又叫瓶颈。**解码器**再由编码得到输出 $\hat x$，它与输入维数相同，并且尽量接近输入。
  criteria:
  - de: Der Encoder bildet die Eingabe in den latenten Raum ab.
    zh: 编码器把输入映射到隐空间。
  - de: Der latente Raum ist ein Flaschenhals mit wenigen Dimensionen.
    zh: 隐空间是低维的瓶颈。
  - de: Der Decoder rekonstruiert daraus näherungsweise die Eingabe.
    zh: 解码器据此近似地重构输入。
  points: 3
  reread: architecture
- id: mini-test-autoencoder-reduction
  prompt:
    de: Wie setzt man einen Autoencoder zur Dimensionsreduktion ein, und was kann er dabei, was die PCA nicht kann?
    zh: 怎样用自编码器来降维？它能做到哪些 PCA 做不到的事？
  solution:
    de: 'Man macht den latenten Raum so schmal wie die gewünschte Dimension und trainiert das ganze Netz darauf, den Rekonstruktionsfehler zu verkleinern, also die mittlere quadrierte Abweichung zwischen $x$ und $\hat x$. Der Flaschenhals zwingt das Netz, das Wesentliche zu behalten. Danach benutzt man nur den Encoder: Der Code $z=f(x)$ ersetzt den Datenpunkt. Mit nichtlinearen Aktivierungsfunktionen kann diese Abbildung, anders als die PCA, gekrümmten Strukturen folgen.'
    zh: 把隐空间的维数设为目标维数，训练整个网络，使重构误差（即 $x$ 与 $\hat x$ 之间的均方误差）尽量小。瓶颈迫使网络只保留最关键的信息。训练完成后只用编码器：以编码 $z=f(x)$ 代替原样本。有了非线性激活函数，这个映射就能贴合弯曲的结构，这是 PCA 做不到的。
  criteria:
  - de: Das Netz lernt, die Eingabe durch den Flaschenhals hindurch zu rekonstruieren.
    zh: 训练网络，使输入经过瓶颈后仍能重构。
  - de: Die Ausgabe des Encoders ist die reduzierte Darstellung.
    zh: 编码器的输出就是降维后的表示。
  - de: Anders als bei der PCA kann die Abbildung nichtlinear sein.
    zh: 与 PCA 不同，这个映射可以是非线性的。
  points: 3
  reread: encoding
- id: mini-test-kmeans
  prompt:
    de: Beschreibe den Ablauf von k-Means Schritt für Schritt.
    zh: 请逐步描述 K-means 算法的流程。
  solution:
    de: 'Gegeben sind die Daten und die Zahl $k$ der Cluster.


      1. **Initialisierung:** Wähle zufällig $k$ Datenpunkte als Zentren.

      2. **Zuordnung:** Ordne jeden Punkt dem Zentrum zu, zu dem er den kleinsten euklidischen Abstand hat.

      3. **Update:** Setze jedes Zentrum auf den Mittelwert seiner Punkte, $m_j=\frac1{|C_j|}\sum_{x_i\in C_j}x_i$.

      4. **Wiederhole** Zuordnung und Update, bis sich die Zentren nicht mehr ändern.'
    zh: '给定数据和簇数 $k$。


      1. **初始化**：随机选取 $k$ 个样本作为质心。

      2. **分配**：把每个样本分配给欧氏距离最近的质心。

      3. **更新**：把每个质心换成簇内样本的均值，即 $m_j=\frac1{|C_j|}\sum_{x_i\in C_j}x_i$。

      4. **重复**分配和更新，直到质心不再变化。'
  criteria:
  - de: $k$ ist vorgegeben, die Startzentren sind zufällig.
    zh: $k$ 事先给定，初始质心随机选取。
  - de: Jeder Punkt kommt zum nächsten Zentrum.
    zh: 每个样本分配给最近的质心。
  - de: Jedes Zentrum wird zum Mittelwert seines Clusters.
    zh: 每个质心更新为所在簇的均值。
  - de: Beides wiederholt sich, bis die Zentren stehen bleiben.
    zh: 重复这两步，直到质心不再移动。
  points: 4
  reread: kmeans
