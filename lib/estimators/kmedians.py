"""k-medians with the interface of k-means."""

from lib import kmedians
from lib.estimators.kmeans import CenterClustering, Steps


class KMedians(CenterClustering):
    """Find k centres with a small sum of Manhattan (L1) distances.

    An outlier pulls a median far less than a mean. The median of an even number of
    values is the mean of the middle two. Ties, empty clusters, parameters and
    attributes are as in :class:`~lib.KMeans`, with the L1 cost in place of the SSE.

    >>> KMedians(1).fit([[1], [2], [100]]).cluster_centers_.tolist()
    [[2.0]]
    """

    def _steps(self) -> Steps:
        loop, cost = kmedians.k_medians, kmedians.absolute_error
        return Steps(loop, kmedians.assign, cost, kmedians.manhattan, power=1)
