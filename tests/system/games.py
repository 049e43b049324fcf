"""Two inputs of day 21, the quickest day to build."""

MINE = "Player 1 starting position: 4\nPlayer 2 starting position: 8\n"
MY_ANSWERS = ["739785", "444356092776315"]
OTHER = "Player 1 starting position: 3\nPlayer 2 starting position: 1\n"
