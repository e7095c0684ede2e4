"""scikit-learn's interface around the steps: validation, restarts, attributes.

Each estimator is a dataclass of its parameters, without the generated ``__eq__`` and
``__repr__``: scikit-learn hashes and prints estimators in its own way.
"""

# ruff: noqa: F401 (an import here is all that makes a name public in `lib`)
from lib.estimators.autoencoder import Autoencoder
from lib.estimators.coins import two_coin_em
from lib.estimators.eigenfaces import Eigenfaces
from lib.estimators.gan import GAN
from lib.estimators.kmeans import KMeans
from lib.estimators.kmedians import KMedians
from lib.estimators.kmedoids import KMedoids
from lib.estimators.lle import LocallyLinearEmbedding
from lib.estimators.lsa import LSA
from lib.estimators.mds import ClassicalMDS
from lib.estimators.mixture import GaussianMixture
from lib.estimators.nmf import NMF
from lib.estimators.pca import PCA
from lib.estimators.random_projection import RandomProjection
from lib.estimators.scaling import min_max_scale, standardize
from lib.estimators.three_coins import three_coin_em
