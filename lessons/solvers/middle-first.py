"""Each call: 1. tof(disks-1) aside   2. move one disk   3. tof(disks-1) on top"""


#: Take {tower(disks)} from {source} to {target}, by way of {middle}.
def tof(disks, source, middle, target):
    if disks == 1:
        #: Base case: one disk just moves.
        move_disk(1, source, target)
        return
    #: 1. Clear the way: send {tower(disks - 1)} to {middle}.
    tof(disks - 1, source, target, middle)
    #: 2. Disk {disks} is free and goes to {target}.
    move_disk(disks, source, target)
    #: 3. Rebuild: put {tower(disks - 1)} on top of disk {disks}.
    tof(disks - 1, middle, source, target)


tof(N, START, SPARE, GOAL)
