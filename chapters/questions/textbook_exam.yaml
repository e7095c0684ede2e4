# The written questions of the textbook's mock exam. Each place on the paper lists its
# alternatives: odd numbers take the first, even numbers the second.
short_answers:
- - id: kmeans-limits
    prompt:
      de: '**Kurzantwort.** Nenne drei Schwächen von k-Means, jede mit ihrem Grund und einer Abhilfe.'
      zh: '**简答题**。列举 K-means 的三个局限，分别说明原因和对策。'
    solution:
      de: Drei von diesen genügen. Ausreißer ziehen den Mittelwert zu sich; k-Medoids ist robuster. Das Merkmal mit der größten Streuung bestimmt die Abstände; man skaliert vorher. Das Verfahren bleibt an einem Fixpunkt stehen, der von der Initialisierung abhängt; man startet mehrmals und behält die kleinste Fehlerquadratsumme. Die Zahl $k$ muss vorgegeben werden, da die Zielfunktion mit wachsendem $k$ immer weiter sinkt; man vergleicht mehrere Werte. Jeder Punkt gehört ganz zu einem Cluster, auch an der Grenze; ein Mischmodell gibt Wahrscheinlichkeiten.
      zh: 答出以下任意三点即可。离群点会把均值拉向自己，可改用更稳健的 K-medoids。距离由离散程度最大的特征主导，应当先做缩放。算法停在依赖于初始值的不动点上，可多次重启，保留误差平方和最小的结果。目标函数随 $k$ 增大而不断下降，所以 $k$ 必须事先给定，可比较多个取值。每个样本即使位于边界也只属于一个簇，可改用给出概率的混合模型。
    criteria:
    - de: Eine Schwäche mit Grund und Abhilfe.
      zh: 写出一个局限及其原因和对策。
    - de: Eine zweite Schwäche mit Grund und Abhilfe.
      zh: 写出第二个局限及其原因和对策。
    - de: Eine dritte Schwäche mit Grund und Abhilfe.
      zh: 写出第三个局限及其原因和对策。
    reread: kmeans_limits
  - id: kmeans-starts
    prompt:
      de: '**Kurzantwort.** Beschreibe die Initialisierungen Forgy und Random Partition. Wo liegen ihre Startzentren typischerweise, und warum beeinflusst die Initialisierung das Ergebnis?'
      zh: '**简答题**。说明 Forgy 和 Random Partition 两种初始化方法。它们的初始质心通常位于何处？为什么初始化会影响结果？'
    solution:
      de: Forgy zieht $k$ Datenpunkte als Zentren; sie sind wie die Daten verstreut. Random Partition lost jedem Punkt ein Cluster zu und nimmt die Mittelwerte. Jedes Cluster ist dann eine Zufallsstichprobe, also liegen alle Zentren nahe beim Gesamtmittel. Kein Schritt von k-Means vergrößert die Zielfunktion. Aus einem schlechten Fixpunkt kommt es deshalb nicht mehr heraus, und welchen es erreicht, bestimmen die Startzentren.
      zh: Forgy 随机抽取 $k$ 个样本作为质心，它们像数据一样分散。Random Partition 把每个样本随机分入一个簇，再取各簇的均值；每个簇都是从数据中随机抽出的一部分，所以质心都靠近总均值。K-means 的任何一步都不会使目标函数增大，一旦到达较差的不动点便无法离开，而到达哪个不动点由初始值决定。
    criteria:
    - de: 'Forgy: zufällige Datenpunkte, wie die Daten verstreut.'
      zh: Forgy：随机抽取样本，质心像数据一样分散。
    - de: 'Random Partition: Mittelwerte zufälliger Gruppen, nahe beim Gesamtmittel.'
      zh: Random Partition：随机分组的均值，靠近总均值。
    - de: k-Means erreicht nur einen Fixpunkt, nicht sicher das globale Minimum.
      zh: K-means 只能到达不动点，未必是全局最小值。
    reread: initialisation
- - id: uncorrelated
    prompt:
      de: '**Kurzantwort.** Was misst der Korrelationskoeffizient, und was hat er der Kovarianz voraus? Sind unkorrelierte Größen unabhängig? Begründe.'
      zh: '**简答题**。相关系数衡量的是什么？与协方差相比有何优点？不相关的两个变量一定独立吗？请说明理由。'
    solution:
      de: '$r=s_{xy}/(s_xs_y)$ misst den linearen Zusammenhang. Anders als die Kovarianz hängt er nicht von den Einheiten ab und liegt in $[-1,1]$. Unabhängige Größen sind unkorreliert, aber nicht umgekehrt: Ist $x$ auf $\{-1,0,1\}$ gleichverteilt und $y=x^2$, so ist die Kovarianz 0, obwohl $x$ den Wert von $y$ festlegt.'
      zh: $r=s_{xy}/(s_xs_y)$ 衡量线性相关的程度。与协方差不同，它不受量纲影响，取值在 $[-1,1]$ 内。独立必不相关，反之不然：设 $x$ 在 $\{-1,0,1\}$ 上均匀分布，$y=x^2$，则协方差为 0，而 $y$ 完全由 $x$ 决定。
    criteria:
    - de: Er misst nur den linearen Zusammenhang.
      zh: 只衡量线性相关程度。
    - de: Er ist beschränkt und hängt nicht von den Einheiten ab.
      zh: 取值有界，且不受量纲影响。
    - de: Nein, mit einem gültigen Gegenbeispiel.
      zh: 回答“不一定”，并给出正确的反例。
    reread: correlation
  - id: pca-steps
    prompt:
      de: '**Kurzantwort.** Was will die PCA erreichen? Nenne ihre Schritte und erkläre, was die Eigenwerte bedeuten.'
      zh: '**简答题**。PCA 的目标是什么？写出它的步骤，并说明特征值的含义。'
    solution:
      de: Die PCA sucht $d$ orthogonale Achsen, auf denen die Daten möglichst viel Varianz behalten. Man zentriert, berechnet die Kovarianzmatrix, bestimmt ihre Eigenvektoren, sortiert sie nach fallendem Eigenwert und projiziert auf die ersten $d$. Jeder Eigenwert ist die Varianz entlang seiner Achse. Die Summe der behaltenen, geteilt durch die Summe aller, ist der Anteil der erklärten Varianz.
      zh: PCA 寻找 $d$ 条相互正交的轴，使数据投影后保留的方差最大。步骤是：中心化，求协方差矩阵，求其特征向量，按特征值从大到小排序，再投影到前 $d$ 个特征向量上。每个特征值是沿相应主轴的方差；保留的特征值之和除以全部特征值之和，就是累计贡献率。
    criteria:
    - de: 'Ziel: größte Varianz auf orthogonalen Achsen.'
      zh: 目标：在正交的轴上保留最大的方差。
    - de: Alle Schritte in der richtigen Folge, mit dem Zentrieren.
      zh: 步骤完整、次序正确，包括中心化。
    - de: Ein Eigenwert ist die Varianz entlang seiner Achse.
      zh: 特征值是沿相应主轴的方差。
    reread: pca_steps
- - id: nmf-against-pca
    prompt:
      de: '**Kurzantwort.** Vergleiche NMF und PCA auf Bildern: Welche Bedingungen stellen sie, wie sehen die Basisvektoren aus, und ist das Ergebnis eindeutig?'
      zh: '**简答题**。就图像数据比较 NMF 与 PCA：各有什么约束？基向量有何特点？结果是否唯一？'
    solution:
      de: Die PCA verlangt orthonormale Achsen und erlaubt jedes Vorzeichen; die NMF verlangt nichtnegative Daten, Basisvektoren und Koeffizienten. Die Achsen der PCA sind globale Muster, die sich gegenseitig auslöschen können. Die NMF kann nur addieren; das begünstigt lokale Teile, garantiert sie aber nicht. Bei verschiedenen Eigenwerten ist die PCA bis auf die Vorzeichen eindeutig. Die NMF ist es nicht, und ihr Ergebnis hängt von den Startwerten ab.
      zh: PCA 要求各轴标准正交，不限制符号；NMF 要求数据、基向量和系数都非负。PCA 的基向量是可以相互抵消的全局模式；NMF 只能相加，因而倾向于得到局部特征，但并无保证。特征值互不相同时，PCA 的结果除符号外是唯一的；NMF 的分解不唯一，结果依赖于初始值。
    criteria:
    - de: Orthogonalität gegenüber Nichtnegativität.
      zh: 正交约束与非负约束。
    - de: Globale Muster gegenüber rein additiven, oft lokalen Teilen.
      zh: 全局模式与纯加性的、往往是局部的特征。
    - de: Die PCA ist im Wesentlichen eindeutig, die NMF nicht.
      zh: PCA 基本唯一，NMF 不唯一。
    reread: nmf
  - id: mds-against-lle
    prompt:
      de: '**Kurzantwort.** Was bewahrt die klassische MDS, was die LLE? Welche von beiden kann eine aufgerollte Fläche abwickeln, und warum?'
      zh: '**简答题**。经典 MDS 和 LLE 各自保持数据的什么性质？哪一种能把卷起的曲面展开？为什么？'
    solution:
      de: 'Die MDS bewahrt möglichst gut die Abstände aller Paare: Sie zentriert die quadrierten Abstände doppelt und zerlegt das Ergebnis in Eigenvektoren. Die LLE schreibt jeden Punkt als gewichtete Summe seiner Nachbarn und sucht Koordinaten, für die dieselben Gewichte passen. Abwickeln kann die LLE, denn im Kleinen ist die Fläche fast eben, und ferne Paare spielen keine Rolle. Mit euklidischen Abständen ist die MDS dagegen eine lineare Projektion wie die PCA.'
      zh: MDS 尽量保持所有样本两两之间的距离：对距离平方做双中心化，再做特征值分解。LLE 把每个样本表示为近邻的加权和，再寻找使同一组权重仍然适用的低维坐标。能展开曲面的是 LLE，因为曲面在局部近似于平面，而相距较远的样本对不起作用。使用欧氏距离时，MDS 则与 PCA 一样只是线性投影。
    criteria:
    - de: 'MDS: die Abstände aller Paare.'
      zh: MDS：保持两两距离。
    - de: 'LLE: die Gewichte, mit denen die Nachbarn einen Punkt rekonstruieren.'
      zh: LLE：保持近邻重构样本的权重。
    - de: Die LLE, weil sie nur lokale Linearität voraussetzt.
      zh: LLE 能展开，因为它只假设局部线性。
    reread: lle
- - id: eigenface-recognition
    prompt:
      de: '**Kurzantwort.** Beschreibe, wie man mit Eigengesichtern ein neues Foto erkennt. Was ist bei der Zahl der Eigengesichter abzuwägen?'
      zh: '**简答题**。简述用特征脸识别一张新照片的过程。选择特征脸的个数时需要权衡什么？'
    solution:
      de: Man schreibt die bekannten Fotos als Vektoren, zieht das mittlere Gesicht $\bar x$ ab und berechnet per SVD die ersten Hauptachsen $W$, die Eigengesichter. Jedes Foto, auch das neue, erhält mit demselben Mittelwert die Koordinaten $z=W^\top(x-\bar x)$. Erkannt wird die Person, deren Foto dort am nächsten liegt. Mehr Eigengesichter rekonstruieren genauer, kosten aber Zeit und Speicher.
      zh: 把已知照片写成向量，减去均值人脸 $\bar x$，用 SVD 求出前几条主轴 $W$，即特征脸。包括新照片在内的每张照片都用同一个均值求坐标 $z=W^\top(x-\bar x)$，坐标最近的已知照片给出识别结果。特征脸越多，重构越精确，但时间和存储开销也越大。
    criteria:
    - de: Zentrieren und die Hauptachsen der bekannten Fotos berechnen.
      zh: 对已知照片做中心化并求主轴。
    - de: Das neue Foto ebenso projizieren und das nächste bekannte suchen.
      zh: 用同样的方法投影新照片，寻找最近的已知照片。
    - de: Güte der Rekonstruktion gegen Aufwand.
      zh: 权衡重构质量与计算、存储开销。
    reread: recognition
  - id: lsa-synonyms
    prompt:
      de: '**Kurzantwort.** Nenne die Schritte der LSA. Warum kann sie ein Dokument finden, das kein Wort der Anfrage enthält, und warum gelingt das bei vollem Rang nicht?'
      zh: '**简答题**。写出 LSA 的步骤。为什么它能找到不含任何查询词的文档？为什么保留全部的秩就做不到？'
    solution:
      de: Man zählt die Terme je Dokument, gewichtet sie etwa mit TF-IDF, berechnet die SVD und behält die größten Singulärwerte. Anfrage und Dokumente vergleicht man in diesem Raum mit dem Kosinus. Terme, die mit denselben anderen Termen auftreten, erhalten dort ähnliche Richtungen; so rücken Synonyme zusammen. Bei vollem Rang wird die Matrix exakt wiedergegeben, und das Skalarprodukt einer Anfrage mit einem Dokument ohne gemeinsames Wort bleibt 0.
      zh: 统计每篇文档中各词项的次数，可用 TF-IDF 加权，然后做 SVD，只保留最大的几个奇异值，在所得空间中用余弦比较查询与文档。与同一批词项共现的词项在这个空间中方向相近，同义词因而靠拢。若保留全部的秩，矩阵被精确还原，查询与没有共同词的文档的内积仍然为 0。
    criteria:
    - de: Matrix der Terme und Dokumente, SVD, Kürzen auf kleinen Rang.
      zh: 构造词项与文档的矩阵，做 SVD，取低秩近似。
    - de: Gemeinsames Auftreten gibt Termen ähnliche Richtungen.
      zh: 共现关系使词项的方向相近。
    - de: Erst das Kürzen verändert die Skalarprodukte.
      zh: 只有截断才会改变内积。
    reread: lsa
- - id: em-steps
    prompt:
      de: '**Kurzantwort.** Wann braucht man den EM-Algorithmus? Was tun seine beiden Schritte, und was ist über das Ergebnis garantiert?'
      zh: '**简答题**。什么情况下需要 EM 算法？它的两个步骤各做什么？对结果有什么保证？'
    solution:
      de: 'Man braucht ihn bei verborgenen Variablen: Die Summe über ihre Werte steht im Logarithmus, und das Maximum der Likelihood lässt sich meist nicht direkt ausrechnen. Der E-Schritt berechnet ihre Verteilung, gegeben die Daten und die aktuellen Parameter. Der M-Schritt maximiert die damit gewichtete Log-Likelihood der vollständigen Daten. Die Likelihood fällt nie. Je nach Startwerten kann EM aber an einem lokalen Maximum oder Sattelpunkt enden.'
      zh: 模型含有隐变量时需要它：对隐变量的求和出现在对数之内，似然的最大值通常无法直接解出。E 步在给定数据和当前参数的条件下求隐变量的后验分布；M 步最大化完全数据对数似然在该分布下的期望。似然不会下降，但随初始值不同，算法可能停在局部最优解或鞍点。
    criteria:
    - de: Verborgene Variablen verhindern die direkte Schätzung.
      zh: 隐变量使参数无法直接估计。
    - de: 'E-Schritt: ihre Verteilung. M-Schritt: damit gewichtet neu schätzen.'
      zh: E 步求后验分布，M 步以它为权重重新估计参数。
    - de: Die Likelihood fällt nie; das globale Maximum ist nicht garantiert.
      zh: 似然不下降，但不保证全局最优。
    reread: coins
  - id: mixture-against-kmeans
    prompt:
      de: '**Kurzantwort.** Vergleiche EM für ein Gaußsches Mischmodell mit k-Means: Zuordnung, geschätzte Größen, und wie das eine aus dem anderen hervorgeht.'
      zh: '**简答题**。从样本的分配、估计的参数以及两者的联系三个方面，比较高斯混合模型的 EM 算法与 K-means。'
    solution:
      de: k-Means ordnet jeden Punkt ganz dem nächsten Zentrum zu; der E-Schritt verteilt ihn nach Wahrscheinlichkeiten auf alle Komponenten. k-Means schätzt nur Mittelwerte, der M-Schritt auch Gewichte und Kovarianzmatrizen. Hält man die Gewichte gleich, setzt alle Kovarianzmatrizen auf $s^2I$ und lässt $s$ gegen 0 gehen, so wird jede Responsibility 0 oder 1, und EM geht in k-Means über.
      zh: K-means 把每个样本完全分给最近的质心，E 步则按概率把它分给所有混合成分。K-means 只估计均值，M 步还估计权重和协方差矩阵。若令权重相等、协方差矩阵都等于 $s^2I$，并让 $s$ 趋于 0，则响应度变为 0 或 1，EM 退化为 K-means。
    criteria:
    - de: Harte gegenüber weicher Zuordnung.
      zh: 硬分配与软分配。
    - de: Das Mischmodell schätzt auch Gewichte und Kovarianzen.
      zh: 混合模型还估计权重和协方差。
    - de: k-Means ist der Grenzfall gleicher, runder, verschwindender Varianzen.
      zh: K-means 是各成分方差相同、各向同性且趋于零时的极限。
    reread: mixture
derivations:
- - id: pca-eigenvector
    prompt:
      de: '**Herleitung.** Die Punkte $x_1,\dots,x_n$ seien zentriert, $S$ sei ihre Kovarianzmatrix mit dem Nenner $n-1$. Zeige: Der Einheitsvektor $w$, auf dem die Projektionen die größte Varianz haben, ist ein Eigenvektor zum größten Eigenwert von $S$.'
      zh: '**推导题**。设样本 $x_1,\dots,x_n$ 已中心化，协方差矩阵为 $S$（分母取 $n-1$）。证明：使投影方差最大的单位向量 $w$ 是 $S$ 的最大特征值对应的特征向量。'
    solution:
    - de: Die Projektionen $w^\top x_i$ haben den Mittelwert 0. Ihre Varianz ist deshalb
      zh: 投影 $w^\top x_i$ 的均值为 0，所以方差为
    - $$\begin{aligned}&\frac1{n-1}\sum_i(w^\top x_i)^2\\ &=w^\top\Bigl(\frac1{n-1}\sum_ix_ix_i^\top\Bigr)w\\ &=w^\top Sw\end{aligned}$$
    - de: Die Nebenbedingung $w^\top w=1$ erhält einen Lagrange-Multiplikator. Weil $S$ symmetrisch ist, gilt
      zh: 对约束 $w^\top w=1$ 引入拉格朗日乘子。由于 $S$ 对称，有
    - $$\begin{aligned}\mathcal L&=w^\top Sw-\lambda(w^\top w-1)\\ \nabla_w\mathcal L&=2Sw-2\lambda w=0\end{aligned}$$
    - de: Also ist $Sw=\lambda w$. Die Varianz ist dann $w^\top Sw=\lambda w^\top w=\lambda$, und unter allen Kandidaten gewinnt der mit dem größten Eigenwert.
      zh: 即 $Sw=\lambda w$。此时方差为 $w^\top Sw=\lambda w^\top w=\lambda$，所以在所有候选点中应取特征值最大的那一个。
    criteria:
    - de: Die Varianz der Projektionen wird zu $w^\top Sw$ umgeformt.
      zh: 把投影的方差化为 $w^\top Sw$。
    - de: Die Nebenbedingung und die Lagrange-Funktion stehen da.
      zh: 写出约束条件和拉格朗日函数。
    - de: Der Gradient ist richtig.
      zh: 梯度计算正确。
    - de: Daraus folgt $Sw=\lambda w$.
      zh: 得到 $Sw=\lambda w$。
    - de: Die Varianz ist der Eigenwert, also wählt man den größten.
      zh: 指出方差等于特征值，故取最大者。
    reread: pca_derivation
  - id: kmeans-descends
    prompt:
      de: '**Herleitung.** Sei $J=\sum_j\sum_{x\in C_j}\|x-m_j\|^2$. Zeige, dass bei festen Clustern die Mittelwerte $J$ minimieren, und folgere, dass k-Means nach endlich vielen Iterationen endet. Kein Cluster sei leer, und bei Gleichstand bleibe ein Punkt in seinem Cluster.'
      zh: '**推导题**。设 $J=\sum_j\sum_{x\in C_j}\|x-m_j\|^2$。证明：簇固定时，取均值可使 $J$ 最小；并由此证明 K-means 在有限次迭代之后终止。假设没有空簇，且距离相等时样本留在原簇。'
    solution:
    - de: Jedes Cluster $C$ lässt sich für sich behandeln. Sei $\bar x$ sein Mittelwert. Mit $x-m=(x-\bar x)+(\bar x-m)$ ist
      zh: 各簇可以分别处理。设簇 $C$ 的均值为 $\bar x$，由 $x-m=(x-\bar x)+(\bar x-m)$ 得
    - $$\begin{aligned}&\sum_{x\in C}\|x-m\|^2\\ &=\sum_{x\in C}\|x-\bar x\|^2+|C|\,\|\bar x-m\|^2\end{aligned}$$
    - de: denn der gemischte Term enthält $\sum_{x\in C}(x-\bar x)=0$. Das Minimum liegt bei $m=\bar x$, und das Update vergrößert $J$ nicht. Die Zuordnung gibt jedem Punkt seinen kleinsten möglichen Summanden; wechselt einer, so sinkt $J$ echt. Deshalb kehrt keine Aufteilung wieder. Da es höchstens $k^n$ Aufteilungen gibt, endet das Verfahren. Ebenso richtig ist der Schluss, dass $J$ echt sinkt, sobald sich ein Zentrum bewegt.
      zh: 这是因为交叉项含有 $\sum_{x\in C}(x-\bar x)=0$。所以最小值在 $m=\bar x$ 处取得，更新不会使 $J$ 增大。分配使每个样本对应的项取到最小；只要有样本换簇，$J$ 就严格下降，因此同一种划分不会再次出现。划分至多有 $k^n$ 种，故算法必然终止。改用“只要有质心移动，$J$ 就严格下降”来论证，同样正确。
    criteria:
    - de: Die Summe eines Clusters wird zerlegt oder abgeleitet.
      zh: 对一个簇的平方和做分解或求导。
    - de: Der Mittelwert wird als Minimum nachgewiesen.
      zh: 证明均值是最小值点。
    - de: Auch die Zuordnung vergrößert $J$ nicht.
      zh: 说明分配也不会使 $J$ 增大。
    - de: Bei einem Wechsel sinkt $J$ echt; keine Aufteilung kehrt wieder.
      zh: 有样本换簇时 $J$ 严格下降，划分不会重复。
    - de: Es gibt nur endlich viele Aufteilungen.
      zh: 指出划分只有有限种。
    reread: kmeans_objective
- - id: small-matrix
    prompt:
      de: '**Herleitung.** $X$ enthalte $n$ zentrierte Fotos mit je $p\gg n$ Pixeln als Zeilen. Sei $XX^\top u=\sigma^2u$ mit $\|u\|=1$ und $\sigma>0$. Leite daraus einen Eigenvektor der Kovarianzmatrix (Nenner $n-1$) mit der Länge eins und seinen Eigenwert her. Wie viele solche Eigengesichter gibt es höchstens, und was spart der Umweg?'
      zh: '**推导题**。设 $X$ 的各行是 $n$ 张已中心化的照片，每张有 $p\gg n$ 个像素。已知 $XX^\top u=\sigma^2u$，$\|u\|=1$，$\sigma>0$。由此推导协方差矩阵（分母取 $n-1$）的一个单位特征向量及其特征值。这样的特征脸至多有多少张？这种做法节省了什么？'
    solution:
    - de: 'Multipliziere von links mit $X^\top$ und berechne die Länge:'
      zh: 两边左乘 $X^\top$，再计算长度：
    - $$\begin{aligned}X^\top X(X^\top u)&=\sigma^2(X^\top u)\\ \|X^\top u\|^2&=u^\top XX^\top u=\sigma^2\end{aligned}$$
    - de: Also ist $w=X^\top u/\sigma$ ein Einheitsvektor und ein Eigenvektor von $S=X^\top X/(n-1)$, zum Eigenwert $\sigma^2/(n-1)$. Die zentrierten Zeilen haben die Summe 0. Der Rang von $X$ und damit die Zahl der positiven Eigenwerte ist daher höchstens $n-1$. Zerlegt wird nur eine $n\times n$-Matrix statt einer $p\times p$-Matrix.
      zh: 所以 $w=X^\top u/\sigma$ 是 $S=X^\top X/(n-1)$ 的单位特征向量，特征值为 $\sigma^2/(n-1)$。中心化后各行之和为 0，故 $X$ 的秩，即正特征值的个数，至多为 $n-1$。这样只需分解 $n\times n$ 的矩阵，而不必分解 $p\times p$ 的矩阵。
    criteria:
    - de: $X^\top u$ wird als Eigenvektor von $X^\top X$ nachgewiesen.
      zh: 证明 $X^\top u$ 是 $X^\top X$ 的特征向量。
    - de: Seine Länge wird berechnet, und es wird durch $\sigma$ geteilt.
      zh: 算出它的长度，并除以 $\sigma$。
    - de: Der Eigenwert von $S$ ist $\sigma^2/(n-1)$.
      zh: $S$ 的特征值为 $\sigma^2/(n-1)$。
    - de: Höchstens $n-1$, begründet mit dem Zentrieren.
      zh: 由中心化说明至多 $n-1$ 张。
    - de: Die Größen der beiden Matrizen werden verglichen.
      zh: 比较两个矩阵的大小。
    reread: small_matrix
  - id: gram-from-distances
    prompt:
      de: '**Herleitung.** Für die Punkte $z_1,\dots,z_n$ gelte $\sum_iz_i=0$. Bekannt sind nur die Abstände $\Delta_{ij}=\|z_i-z_j\|$. Leite eine Formel für $B_{ij}=z_i^\top z_j$ her. Wie erhält man aus $B$ Koordinaten?'
      zh: '**推导题**。设点 $z_1,\dots,z_n$ 满足 $\sum_iz_i=0$，只知道距离 $\Delta_{ij}=\|z_i-z_j\|$。推导 $B_{ij}=z_i^\top z_j$ 的表达式，并说明如何由 $B$ 得到坐标。'
    solution:
    - de: Multipliziere das Quadrat aus. Wegen der Zentrierung hat jede Zeile und Spalte von $B$ die Summe 0. Mit $b=\frac1n\sum_iB_{ii}$ gilt für das Zeilenmittel $r_i$ und das Gesamtmittel $\bar r$ der quadrierten Abstände
      zh: 把平方展开。由于数据已中心化，$B$ 的每行、每列之和都为 0。记 $b=\frac1n\sum_iB_{ii}$，则距离平方的行均值 $r_i$ 和总均值 $\bar r$ 满足
    - $$\begin{aligned}\Delta_{ij}^2&=B_{ii}+B_{jj}-2B_{ij}\\ r_i&=B_{ii}+b,\qquad\bar r=2b\end{aligned}$$
    - de: Damit ist $B_{ii}+B_{jj}=r_i+r_j-\bar r$, und Einsetzen ergibt
      zh: 于是 $B_{ii}+B_{jj}=r_i+r_j-\bar r$，代入得
    - $$B_{ij}=-\tfrac12\bigl(\Delta_{ij}^2-r_i-r_j+\bar r\bigr)$$
    - de: Zerlege $B=V\Lambda V^\top$. Die Zeilen von $Z=V\Lambda^{1/2}$ sind passende Koordinaten, denn $ZZ^\top=B$. Zum Reduzieren behält man die größten Eigenwerte.
      zh: 做特征值分解 $B=V\Lambda V^\top$，则 $Z=V\Lambda^{1/2}$ 的各行就是所求坐标，因为 $ZZ^\top=B$。降维时只保留最大的几个特征值。
    criteria:
    - de: Der quadrierte Abstand wird durch Einträge von $B$ ausgedrückt.
      zh: 用 $B$ 的元素表示距离平方。
    - de: Aus der Zentrierung folgt, dass die Zeilensummen von $B$ null sind.
      zh: 由中心化得出 $B$ 的各行之和为零。
    - de: Zeilenmittel und Gesamtmittel sind richtig.
      zh: 行均值和总均值计算正确。
    - de: Die Formel für $B_{ij}$ folgt durch Einsetzen.
      zh: 代入得到 $B_{ij}$ 的表达式。
    - de: Die Koordinaten sind $V\Lambda^{1/2}$.
      zh: 坐标为 $V\Lambda^{1/2}$。
    reread: mds
- - id: em-ascends
    prompt:
      de: '**Herleitung.** Sei $\ell(\theta)=\sum_i\log\sum_zP(x_i,z\mid\theta)$. Leite mit der Jensenschen Ungleichung eine untere Schranke $F(q,\theta)$ her, bestimme, wann sie $\ell$ berührt, und zeige, dass $\ell$ in einer EM-Iteration nicht fällt.'
      zh: '**推导题**。设 $\ell(\theta)=\sum_i\log\sum_zP(x_i,z\mid\theta)$。用 Jensen 不等式推导下界 $F(q,\theta)$，给出它与 $\ell$ 相等的条件，并证明一次 EM 迭代不会使 $\ell$ 下降。'
    solution:
    - de: Erweitere mit einer positiven Verteilung $q_i$ über $z$. Der Logarithmus ist konkav, also gilt
      zh: 引入 $z$ 上取正值的分布 $q_i$。对数是凹函数，所以
    - $$\begin{aligned}\ell&=\sum_i\log\sum_zq_i(z)\frac{P(x_i,z\mid\theta)}{q_i(z)}\\ &\ge\sum_i\sum_zq_i(z)\log\frac{P(x_i,z\mid\theta)}{q_i(z)}\\ &=F(q,\theta)\end{aligned}$$
    - de: 'Gleichheit gilt, wenn der Bruch nicht von $z$ abhängt. Weil $q_i$ die Summe 1 hat, heißt das $q_i(z)=P(z\mid x_i,\theta)$. Der E-Schritt wählt dieses $q$ für $\theta^t$, und der M-Schritt maximiert $F(q,\theta)$. Die Schranke, der M-Schritt und der E-Schritt begründen der Reihe nach:'
      zh: 当分式与 $z$ 无关时等号成立；又因 $q_i$ 之和为 1，即 $q_i(z)=P(z\mid x_i,\theta)$。E 步在 $\theta^t$ 处取这个 $q$，M 步最大化 $F(q,\theta)$。依次利用下界、M 步和 E 步，得
    - $$\begin{aligned}\ell(\theta^{t+1})&\ge F(q,\theta^{t+1})\\ &\ge F(q,\theta^t)=\ell(\theta^t)\end{aligned}$$
    criteria:
    - de: Die Summe wird mit $q_i$ erweitert.
      zh: 引入分布 $q_i$ 改写求和。
    - de: Jensen wird in der richtigen Richtung angewandt, begründet mit der Konkavität.
      zh: 根据凹性正确使用 Jensen 不等式。
    - de: Gleichheit verlangt einen konstanten Bruch.
      zh: 指出等号成立要求分式为常数。
    - de: Daraus folgt $q_i(z)=P(z\mid x_i,\theta)$.
      zh: 由此得到 $q_i(z)=P(z\mid x_i,\theta)$。
    - de: Die Kette der Ungleichungen steht da, jedes Glied begründet.
      zh: 写出不等式链，并说明每一步的依据。
    reread: em_bound
  - id: mixture-updates
    prompt:
      de: '**Herleitung.** Eine Mischung aus $k$ eindimensionalen Normalverteilungen hat die Parameter $\pi_j$, $m_j$ und $s_j^2$. Die Responsibilities $\gamma_{ij}$ seien gegeben. Stelle die Funktion $Q$ auf, die der M-Schritt maximiert, und leite die drei Updates her.'
      zh: '**推导题**。由 $k$ 个一维正态分布组成的混合模型有参数 $\pi_j$、$m_j$ 和 $s_j^2$。已知响应度 $\gamma_{ij}$，写出 M 步要最大化的函数 $Q$，并推导三个参数的更新公式。'
    solution:
    - de: $Q$ ist die erwartete Log-Likelihood der vollständigen Daten. Bis auf eine Konstante gilt
      zh: $Q$ 是完全数据对数似然的期望，略去常数后为
    - $$\begin{aligned}Q=\sum_{i,j}\gamma_{ij}\Bigl(&\log\pi_j-\tfrac12\log s_j^2\\ &-\frac{(x_i-m_j)^2}{2s_j^2}\Bigr)\end{aligned}$$
    - de: 'Sei $n_j=\sum_i\gamma_{ij}$. Setze die Ableitungen nach $m_j$ und nach $s_j^2$ gleich 0:'
      zh: 记 $n_j=\sum_i\gamma_{ij}$，令关于 $m_j$ 和 $s_j^2$ 的导数为 0：
    - $$\begin{aligned}0&=\sum_i\gamma_{ij}\frac{x_i-m_j}{s_j^2}\\ m_j&=\frac1{n_j}\sum_i\gamma_{ij}x_i\\ 0&=-\frac{n_j}{2s_j^2}+\sum_i\gamma_{ij}\frac{(x_i-m_j)^2}{2s_j^4}\\ s_j^2&=\frac1{n_j}\sum_i\gamma_{ij}(x_i-m_j)^2\end{aligned}$$
    - de: Die Gewichte müssen $\sum_j\pi_j=1$ erfüllen. Mit einem Lagrange-Multiplikator folgt $n_j/\pi_j=\lambda$. Die Summe über $j$ ergibt $\lambda=\sum_jn_j=n$, also $\pi_j=n_j/n$.
      zh: 权重须满足 $\sum_j\pi_j=1$。引入拉格朗日乘子得 $n_j/\pi_j=\lambda$，对 $j$ 求和得 $\lambda=\sum_jn_j=n$，所以 $\pi_j=n_j/n$。
    criteria:
    - de: $Q$ ist richtig aufgestellt, mit eingesetzter Dichte.
      zh: 正确写出 $Q$ 并代入密度。
    - de: Die Ableitung nach $m_j$ liefert den gewichteten Mittelwert.
      zh: 对 $m_j$ 求导，得到加权均值。
    - de: Die Ableitung nach $s_j^2$ liefert die gewichtete Varianz.
      zh: 对 $s_j^2$ 求导，得到加权方差。
    - de: Die Nebenbedingung der Gewichte wird berücksichtigt.
      zh: 考虑了权重的约束条件。
    - de: Es folgt $\pi_j=n_j/n$.
      zh: 得到 $\pi_j=n_j/n$。
    reread: mixture
