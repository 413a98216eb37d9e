"""The twelve animals, a file for each. The engine, the board and the editor know of one only from there."""

from .chameleon import CHAMELEON
from .crocodile import CROCODILE
from .giraffe import GIRAFFE
from .hippo import HIPPO
from .kangaroo import KANGAROO
from .lion import LION
from .monkey import MONKEY
from .parrot import PARROT
from .seal import SEAL
from .skunk import SKUNK
from .snake import SNAKE
from .zebra import ZEBRA

ANIMALS = (LION, HIPPO, CROCODILE, SNAKE, GIRAFFE, ZEBRA, SEAL, CHAMELEON, MONKEY, KANGAROO, PARROT, SKUNK)
