"""A row of large numbers, each over its label."""

from collections.abc import Mapping

import htpy as h
from htpy import Element


def figures(values: Mapping[str, int]) -> Element:
    return h.dl(".figures")[(h.div[h.dt[label], h.dd[value]] for label, value in values.items())]
