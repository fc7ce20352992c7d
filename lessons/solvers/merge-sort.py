"""Two smaller calls and one step of its own: the same shape as Hanoi."""


def sort(items):
    if len(items) <= 1:
        return items
    middle = len(items) // 2
    left = sort(items[:middle])
    right = sort(items[middle:])
    return merge(left, right)


def merge(left, right):
    merged = []
    i = j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]


sort([(i * 37 + 52) % 67 for i in range(N)])
