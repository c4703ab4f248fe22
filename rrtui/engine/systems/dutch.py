"""The Swiss system that nearly every event uses, by whichever engine is chosen."""

from rrtui.engine.swiss.drawing import differences, draw
from rrtui.engine.systems import PairingSystem

SYSTEM = PairingSystem("Swiss (Dutch)", "FIDE's standard Swiss: equal scores meet.", draw, differences=differences)
