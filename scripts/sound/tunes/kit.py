"""The drum kit, and the beats that more than one tune uses."""

import instruments
from score import downbeat, drum, last_bar
from studio import Parts, Track

KICK = Track(instruments.kick, -2)
SNARE = Track(instruments.snare, -6, reverb=0.25)
HAT = Track(instruments.hat, -19, pan=0.3)
CRASH = Track(instruments.crash, -16, pan=-0.3, reverb=0.2)
TOMS = Track(instruments.tom, -4, pan=-0.15, reverb=0.25)
RISER = Track(instruments.riser, -15, reverb=0.4)
TIMPANI = Track(instruments.timpani, -5, pan=0.15, reverb=0.35)

SOFT_KICK = Track(instruments.kick, -6)
CLAP = Track(instruments.clap, -14, pan=-0.1, reverb=0.6)
SHAKER = Track(instruments.shaker, -22, pan=0.4, reverb=0.1)

FILL: Parts = {TOMS: last_bar("r:8 A3:1 A3 E3 E3 C3 C3 A2 A2")}
ROCK: Parts = FILL | {
    KICK: drum("X.....x.X....... X.....x.X.x....."),
    SNARE: drum("....X.......X... ....X..o....X..o"),
    HAT: drum("X.x.X.x.X.x.X.x. X.x.X.x.X.x.X.x-"),
    CRASH: downbeat,
}
DRIVE: Parts = FILL | {
    KICK: drum("X...X...X...X..."),
    SNARE: drum("....X.......X... ....X.......X.oo"),
    HAT: drum("xoX-"),
    CRASH: downbeat,
}
GALLOP: Parts = FILL | {
    KICK: drum("X.xx..X.X.xx..x."),
    SNARE: drum("....X.......X... ....X.......X.ox"),
    HAT: drum("Xoxo"),
    CRASH: downbeat,
}
HALF_TIME: Parts = FILL | {
    KICK: drum("X.....x......... X.....x.....x..."),
    SNARE: drum("........X......."),
    HAT: drum("x.o."),
    CRASH: downbeat,
}
BREAKBEAT: Parts = FILL | {
    KICK: drum("X.........X..... X.x.......Xx...."),
    SNARE: drum("....X..o.o..X..o ....X..o.o....X."),
    HAT: drum("X.xoX.x.X.xoX.x-"),
    CRASH: downbeat,
}
DOUBLE_TIME: Parts = FILL | {
    KICK: drum("X...X..xX...X..."),
    SNARE: drum("..x...x...x...x. ..x...x...x..ox."),
    HAT: drum("X.x."),
    CRASH: downbeat,
}
DOUBLE_KICK: Parts = FILL | {
    KICK: drum("Xoxo"),
    SNARE: drum("....X.......X..."),
    HAT: drum("X-.."),
    CRASH: downbeat,
}
SWELL: Parts = {RISER: last_bar("C4:16")}
# Four bars of snare, ever quicker.
BUILD: Parts = SWELL | {
    KICK: drum("X..."),
    SNARE: drum("o...o...o...o... o...o...o...o.o. o.o.o.o.x.x.x.x. xoxoxoxoxxxxXxXX"),
    HAT: drum("..x-"),
}
