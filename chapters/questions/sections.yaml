# The sections that questions send the reader back to. A title is the heading,
# after the method's name where the heading alone would not tell.
labels:
  title:
    de: Mit und ohne Labels
    zh: 有标签与无标签
  target: 01_overview.ipynb#cell-id=labels
outliers:
  title:
    de: Ausreißer
    zh: 识别离群点
  target: 01_overview.ipynb#cell-id=outliers
generation:
  title:
    de: Wozu neue Daten?
    zh: 为什么要生成新数据？
  target: 01_overview.ipynb#cell-id=generation
why_reduce:
  title:
    de: Warum reduzieren?
    zh: 为什么要降维？
  target: 02_dimensionality.ipynb#cell-id=why
curse:
  title:
    de: Der Fluch der Dimensionalität
    zh: 维数灾难
  target: 02_dimensionality.ipynb#cell-id=curse
approaches:
  title:
    de: Vier Wege zu weniger Dimensionen
    zh: 降维的四条途径
  target: 02_dimensionality.ipynb#cell-id=approaches
reduction_summary:
  title:
    de: 'Dimensionsreduktion: Zusammenfassung'
    zh: 降维：小结
  target: 02_dimensionality.ipynb#cell-id=summary
pca_steps:
  title:
    de: 'PCA: Der Algorithmus in fünf Schritten'
    zh: PCA：算法的五个步骤
  target: 03_pca.ipynb#cell-id=algorithm
explained_variance:
  title:
    de: Erklärte Varianz
    zh: 解释方差与贡献率
  target: 03_pca.ipynb#cell-id=explained-variance
pca_generation:
  title:
    de: 'PCA: Neue Kurven erzeugen'
    zh: PCA：生成新的曲线
  target: 03_pca.ipynb#cell-id=generation
architecture:
  title:
    de: Encoder, latenter Raum, Decoder
    zh: 编码器、隐空间、解码器
  target: 04_autoencoder.ipynb#cell-id=architecture
encoding:
  title:
    de: 'Anwendung 1: Dimensionsreduktion'
    zh: 应用 1：降维
  target: 04_autoencoder.ipynb#cell-id=reduction
autoencoder_summary:
  title:
    de: 'Autoencoder: Zusammenfassung'
    zh: 自编码器：小结
  target: 04_autoencoder.ipynb#cell-id=summary
clustering:
  title:
    de: Das Ziel der Clusteranalyse
    zh: 聚类分析的目标
  target: 05_clustering.ipynb#cell-id=goal
scaling:
  title:
    de: Die Min-Max-Skalierung
    zh: 最小-最大归一化
  target: 05_clustering.ipynb#cell-id=scaling
kmeans:
  title:
    de: 'k-Means: Der Algorithmus in vier Schritten'
    zh: K-means：算法的四个步骤
  target: 06_kmeans.ipynb#cell-id=algorithm
seeding:
  title:
    de: 'k-Means++: Abstand halten'
    zh: K-means++：让初始质心彼此远离
  target: 07_kmeans_variants.ipynb#cell-id=kmeans-plus-plus
correlation:
  title:
    de: Korrelation
    zh: 相关系数
  target: 03_pca.ipynb#cell-id=correlation
pca_derivation:
  title:
    de: 'PCA: Die Herleitung mit Lagrange'
    zh: PCA：用拉格朗日乘子法推导
  target: 03_pca.ipynb#cell-id=derivation
kmeans_objective:
  title:
    de: Was k-Means minimiert
    zh: K-means 最小化的是什么
  target: 06_kmeans.ipynb#cell-id=objective
initialisation:
  title:
    de: Forgy und Random Partition
    zh: Forgy 与 Random Partition
  target: 06_kmeans.ipynb#cell-id=initialisation
kmeans_limits:
  title:
    de: 'k-Means: Stärken und Grenzen'
    zh: K-means：优点与局限
  target: 06_kmeans.ipynb#cell-id=limits
nmf:
  title:
    de: 'NMF: das Ganze aus Teilen'
    zh: NMF：部分组成整体
  target: 10_nmf_mds_lle.ipynb#cell-id=nmf
mds:
  title:
    de: 'MDS: eine Karte aus Abständen'
    zh: MDS：由距离画出地图
  target: 10_nmf_mds_lle.ipynb#cell-id=mds
lle:
  title:
    de: 'LLE: nur den Nachbarn trauen'
    zh: LLE：只相信近邻
  target: 10_nmf_mds_lle.ipynb#cell-id=lle
svd:
  title:
    de: Die Singulärwertzerlegung
    zh: 奇异值分解
  target: 11_eigenfaces.ipynb#cell-id=svd
small_matrix:
  title:
    de: Der Trick mit der kleinen Matrix
    zh: 小矩阵技巧
  target: 11_eigenfaces.ipynb#cell-id=small-matrix
eigenfaces:
  title:
    de: Der Raum der Gesichter
    zh: 人脸空间
  target: 11_eigenfaces.ipynb#cell-id=projection
recognition:
  title:
    de: Gesichter erkennen
    zh: 识别人脸
  target: 11_eigenfaces.ipynb#cell-id=recognition
lsa:
  title:
    de: 'LSA: Zerlegen und kürzen'
    zh: LSA：分解与截断
  target: 12_lsa.ipynb#cell-id=low-rank
coins:
  title:
    de: Zwei Münzen
    zh: 两枚硬币
  target: 13_em.ipynb#cell-id=coins
three_coins:
  title:
    de: 'Drei Münzen: auch die Auswahl ist unbekannt'
    zh: 三硬币模型：先验概率也未知
  target: 13_em.ipynb#cell-id=three-coins
em_bound:
  title:
    de: 'EM: Warum es nie bergab geht'
    zh: EM：似然为什么不会下降
  target: 13_em.ipynb#cell-id=bound
mixture:
  title:
    de: Gaußsche Mischmodelle
    zh: 高斯混合模型
  target: 13_em.ipynb#cell-id=mixture
shapes:
  title:
    de: Ringe und Halbmonde
    zh: 圆环与月牙
  target: 08_more_clustering.ipynb#cell-id=shapes
