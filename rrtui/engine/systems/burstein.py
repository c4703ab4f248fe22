"""The Swiss system that evens out the opposition of players on one score."""

from rrtui.engine.swiss.drawing import differences, draw
from rrtui.engine.systems import PairingSystem

SYSTEM = PairingSystem("Swiss (Burstein)", "Evens out the strength of opponents.", draw, differences=differences)
