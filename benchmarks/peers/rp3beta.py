"""Everyone's top 20 by RP3beta (Paudel et al. 2016), from a TSV of user and item.

The walk is multiplied out through users, which gives the same scores as the usual item-by-item
matrix and is far quicker on bookmarks, where items outnumber users.
"""

import json
import sys

import numpy as np
import pandas as pd
import scipy.sparse as sparse

BETA = 0.5
TOP = 20
USERS_AT_ONCE = 64

saves = pd.read_csv(sys.argv[1], sep="\t", usecols=["user", "item"], dtype=str, quoting=3)
rows, users = pd.factorize(saves["user"])
columns, items = pd.factorize(saves["item"])
items = np.asarray(items)
saved = sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)))
savers = saved.sum(axis=0)
to_items = (sparse.diags_array(1 / saved.sum(axis=1)) @ saved).tocsr()
to_users = (sparse.diags_array(1 / savers) @ saved.T).tocsr()
last_step = (to_items @ sparse.diags_array(savers**-BETA)).tocsr()

for start in range(0, len(users), USERS_AT_ONCE):
    scores = to_items[start : start + USERS_AT_ONCE] @ to_users @ last_step
    for row in range(scores.shape[0]):
        user = start + row
        reached = scores.indices[scores.indptr[row] : scores.indptr[row + 1]]
        values = scores.data[scores.indptr[row] : scores.indptr[row + 1]]
        own = saved.indices[saved.indptr[user] : saved.indptr[user + 1]]
        enough = min(len(values), TOP + len(own))
        best = np.argpartition(-values, enough - 1)[:enough]
        best = best[~np.isin(reached[best], own)]
        best = best[np.argsort(-values[best])][:TOP]
        offers = [{"item": items[reached[at]], "score": float(values[at])} for at in best]
        print(json.dumps({"user": users[user], "items": offers}))
