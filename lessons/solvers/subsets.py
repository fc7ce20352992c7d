"""Each item is left out or taken. Every frame shares the one list, so a choice must be undone."""


def subsets(items, index, chosen):
    if index == len(items):
        print(chosen)
        return
    subsets(items, index + 1, chosen)
    chosen.append(items[index])
    subsets(items, index + 1, chosen)
    chosen.pop()


subsets(list(range(1, N + 1)), 0, [])
