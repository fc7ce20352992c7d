"""Each call asks for factorial(n-1), waits, and multiplies the result by n."""


#: Multiply the numbers from 1 to {n}.
def factorial(n):
    if n <= 1:
        #: Base case: the result is 1, with no call.
        return 1
    #: factorial({n}) needs this result, and waits.
    return n * factorial(n - 1)


factorial(N)
