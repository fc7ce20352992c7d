"""Each call: 1. move(disc-1) aside   2. move(1)   3. move(disc-1) back on top"""


#: Take {count(disc, "disk")} from {source} to {destination}; {auxiliary} is spare.
def move(disc, source, destination, auxiliary):
    if disc == 1:
        #: Base case: the top disk moves.
        move_disk(None, source, destination)
        return
    #: 1. Clear the way: send {tower(disc - 1)} to {auxiliary}.
    move(disc - 1, source, auxiliary, destination)
    #: 2. Disk {disc} is free: a tower of one, for {destination}.
    move(1, source, destination, auxiliary)
    #: 3. Rebuild: put {tower(disc - 1)} on top of disk {disc}.
    move(disc - 1, auxiliary, destination, source)


move(N, START, GOAL, SPARE)
