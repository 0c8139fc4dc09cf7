"""Reads a problem told in plain words: its parts, limits, bans, tried ideas and trade-off. Rules only."""

from ariz.problem.prose.offers import Offer
from ariz.problem.prose.reading import read_prose
from ariz.problem.prose.trade_off import read_trade_off

__all__ = ["Offer", "read_prose", "read_trade_off"]
