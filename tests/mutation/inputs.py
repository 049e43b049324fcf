"""Small inputs that are meant to reach every path of a solver. The tool lists what they miss."""

import re
from random import Random


def cuboids(random: Random, count: int, reach: int, side: int, slabs: float = 0) -> str:
    """A share of them are slabs, which span the whole space on two axes."""
    text = ""
    for _ in range(count):
        thin = [random.randrange(3)] if random.random() < slabs else [0, 1, 2]
        ranges = []
        for axis, name in enumerate("xyz"):
            low = random.randint(-reach, reach - side)
            ends = (low, low + random.randrange(side)) if axis in thin else (-reach, reach)
            ranges.append(f"{name}={ends[0]}..{ends[1]}")
        text += f"{random.choice(['on', 'on', 'off'])} {','.join(ranges)}\n"
    return text


def burrow(*rows: str, hall: str = "...........") -> str:
    return "\n".join(["#" * 13, f"#{hall}#", *("#" + "#".join(row) + "#" for row in rows), "#" * 9])


def program(listing: str) -> str:
    return listing.replace(", ", "\n")


def monad(*blocks: tuple[int, int, int]) -> str:
    block = (
        "inp w, mul x 0, add x z, mod x 26, div z {}, add x {}, eql x w, eql x 0, mul y 0, "
        "add y 25, mul y x, add y 1, mul z y, mul y 0, add y w, add y {}, mul y x, add z y, "
    )
    return program("".join(block.format(*each) for each in blocks))


def floor(random: Random, width: int, height: int, cells: str = ">v..") -> str:
    return "".join("".join(random.choices(cells, k=width)) + "\n" for _ in range(height))


def inputs_for(day: int) -> list[str]:
    random = Random(day)
    huge = 10**30
    return {
        21: ["4 8", "7 5", "10 1", "1 10", "3 3"],
        22: [
            cuboids(random, 6, 20, 25),
            cuboids(random, 30, 70, 70),
            cuboids(random, 100, 400, 200),
            cuboids(random, 20, 60, 12, slabs=1),
            cuboids(random, 40, 60, 15, slabs=0.7),
            "".join(f"on x=-{n}..{n},y=-{n}..{n},z=-{n}..{n}\n" for n in range(58, 44, -1)),
            re.sub("z=.*", "z=0..5", cuboids(random, 150, 90, 25)),
            "on x=0..9,y=0..9,z=0..9\n" * 12 + f"on x=60..{10**12},y=0..{10**12},z=0..{10**11}",
        ],
        23: [
            burrow("ABCD"),
            burrow("CBAD"),
            burrow("DCBA"),
            burrow("ABDC", "ADCB", "DBCA"),
            burrow("BADC", "CDAB"),
            burrow("BACD", "ABCD"),
            burrow(".B..", "ACBD", hall="CA.......D."),
            burrow(".BC.", hall="...D.A....."),
            burrow("ACBD", ".BCD", hall="A.........."),
            burrow("..CD", hall="BA........."),
        ],
        24: [
            monad((1, 12, 4), (1, 11, 9), (26, -6, 3), (26, -7, 1)),
            monad((1, 10, 0), (26, 8, 5), (1, 15, 16), (26, -24, 0)),
            monad((1, 12, 4), (26, 9, 3)),
            monad((1, 9, 4), (26, 1, 3)),
            monad((1, 12, 20), (26, -20, 3)),
            monad((1, 12, 4), (1, 12, 4)),
            monad((1, 12, 4), (26, -6, 3)).replace("add y 25", "add y 24", 1),
            monad((2, 12, 4), (26, -6, 3)),
            monad((26, 3, 1), (1, 12, 4)),
            program("inp z, add z -7, div z 2"),
            program("inp x, inp z, eql z x, eql z 0"),
            program("inp x, inp y, inp z, add z x, mul z y, add z -45"),
            program("inp x, inp y, inp z, add x -5, div z x, add y -3, mod y 4, add z y"),
            program("inp x, add x -5, inp y, mul y x, inp z, mod z y, inp w, eql w z, add z w"),
            program("inp x, mod x 3, inp y, add x y, mod x 3, inp z, add z x, mul z 2, add z -7"),
            program("inp x, inp y, mul x 0, add y -9, inp z, div z y, add z 4"),
            program("inp z, inp x, div z 0"),
            program(  # y is 0, though its range passes 128 bits
                f"inp z, inp x, add y x, mul y -1, add y x, mul y {huge}, mul y {huge}, add y y, "
                "add z y, add z -4"
            ),
            program(f"inp x, mul x {huge}, inp z, mul z -{huge}, add z x, div z {huge}, add z 2"),
        ],
        25: [
            "v>vvvv\nvvvv>>\n>v....\n>..>>>\n.>>vv>\n",
            ">>>>>>.v\n",
            ">.",
            ">" + "." * 250 + "v",
            "v.\n..\n..\n>>",
            "v.\n" + "..\n" * 20 + ">>",
            ">..v\n.v>.\n>.v.\n",
            floor(random, 9, 7, ">v..."),
            floor(random, 64, 5, ">>vv."),
            floor(random, 70, 21, ">>vv."),
            floor(random, 130, 9, ">>>vvv.."),
            floor(random, 5, 70, ">>vv."),
        ],
    }[day]
