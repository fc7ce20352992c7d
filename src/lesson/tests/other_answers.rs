//! Part two accepts right functions that are not written as its own answers are.

use super::grade_in_course;
use crate::lesson::Grade;

/// The lesson, the part, and what a student types.
const ANSWERS: &[(&str, &str, &str)] = &[
    ("return-or-print", "power", "return 1 if n < 1 else power(base, n - 1) * base"),
    ("return-or-print", "triangle", "if n == 0:\n  return\ntriangle(n - 1)\nprint(n * '*')"),
    (
        "return-or-print",
        "list-of-moves",
        "if n == 0:\n  return []\nmoves = plan(n - 1, source, spare, target)\nmoves.append(source + target)\n\
         moves.extend(plan(n - 1, spare, target, source))\nreturn moves",
    ),
    ("first-and-rest", "total", "if not items:\n  return 0\nreturn total(items[:-1]) + items[-1]"),
    (
        "first-and-rest",
        "without",
        "if letter not in text:\n  return text\nreturn without(text.replace(letter, '', 1), letter)",
    ),
    (
        "first-and-rest",
        "largest",
        "if len(items) == 1:\n  return items[0]\nif items[0] > largest(items[1:]):\n  return items[0]\n\
         return largest(items[1:])",
    ),
    (
        "helpers",
        "find",
        "def look(items, wanted, i):\n  if i >= len(items):\n    return -1\n  \
         return i if items[i] == wanted else look(items, wanted, i + 1)\n\
         def find(items, wanted):\n  return look(items, wanted, 0)",
    ),
    ("helpers", "from-binary", "return 2 * from_binary(bits[:-1]) + int(bits[-1]) if bits else 0"),
    ("helpers", "gcd", "while b:\n  a, b = b, a % b\nreturn a"),
    ("halving", "halvings", "return 0 if n < 2 else halvings(n >> 1) + 1"),
    (
        "halving",
        "search",
        "if high < low:\n  return -1\nm = low + (high - low + 1) // 2\nif wanted < items[m]:\n  \
         return search(items, wanted, low, m - 1)\nif wanted > items[m]:\n  \
         return search(items, wanted, m + 1, high)\nreturn m",
    ),
    (
        "halving",
        "fast-power",
        "if n == 0:\n  return 1\nif n % 2:\n  return base * fast_power(base, n - 1)\n\
         return fast_power(base * base, n // 2)",
    ),
    (
        "two-calls",
        "merge",
        "out = []\ni = j = 0\nwhile i < len(left) and j < len(right):\n  if left[i] < right[j]:\n    \
         out.append(left[i])\n    i += 1\n  else:\n    out.append(right[j])\n    j += 1\n\
         return out + left[i:] + right[j:]",
    ),
    (
        "two-calls",
        "merge",
        "out = []\nwhile left and right:\n  out.append(left.pop(0) if left[0] < right[0] else right.pop(0))\n\
         return out + left + right",
    ),
    (
        "two-calls",
        "merge-sort",
        "if len(items) < 2:\n  return items[:]\nreturn merge(merge_sort(items[::2]), merge_sort(items[1::2]))",
    ),
    (
        "nested-data",
        "flatten",
        "if not isinstance(items, list):\n  return [items]\nif not items:\n  return []\n\
         return flatten(items[0]) + flatten(items[1:])",
    ),
    ("nested-data", "length", "return length(node.next) + 1 if node else 0"),
    (
        "nested-data",
        "height",
        "if tree == None:\n  return 0\nif not tree.left and not tree.right:\n  return 1\n\
         return max(height(tree.left) + 1, height(tree.right) + 1)",
    ),
    (
        "memo",
        "fib",
        "if n in memo:\n  return memo[n]\nmemo[n] = n if n < 2 else fib(n - 2) + fib(n - 1)\nreturn memo[n]",
    ),
    (
        "memo",
        "fib",
        "from functools import cache\n@cache\ndef fib(n):\n  return n if n < 2 else fib(n - 1) + fib(n - 2)",
    ),
    (
        "memo",
        "fib",
        "memo = {0: 0, 1: 1}\ndef fib(n):\n  if n not in memo:\n    memo[n] = fib(n - 1) + fib(n - 2)\n  \
         return memo[n]",
    ),
    (
        "memo",
        "paths",
        "def paths(down, right, seen={}):\n  if down < 0 or right < 0:\n    return 0\n  \
         if down == right == 0:\n    return 1\n  if (down, right) not in seen:\n    \
         seen[down, right] = paths(down, right - 1) + paths(down - 1, right)\n  return seen[down, right]",
    ),
    (
        "choices",
        "subsets",
        "if not items:\n  return [[]]\nrest = subsets(items[1:])\nreturn [s + [items[0]] for s in rest] + rest",
    ),
    (
        "choices",
        "permutations",
        "if text == '':\n  return ['']\n\
         return [p[:i] + text[0] + p[i:] for p in permutations(text[1:]) for i in range(len(text))]",
    ),
    (
        "backtracking",
        "flood",
        "if grid[row][col] == '.':\n  grid[row][col] = 'o'\n  for down, right in [(0, 1), (1, 0), (0, -1), (-1, 0)]:\n    \
         flood(grid, row + down, col + right)",
    ),
    (
        "backtracking",
        "queens",
        "if len(cols) == n:\n  return 1\nreturn sum(queens(n, cols + [c]) for c in range(n) if is_safe(cols, c))",
    ),
    (
        "cost",
        "once",
        "if len(items) == 1:\n  return items[0]\nhalf = len(items) // 2\n\
         return min(smallest(items[:half]), smallest(items[half:]))",
    ),
    ("cost", "own-recurrence", "return 0 if n == 0 else cost(n - 1) + n + cost(n - 1)"),
];

#[test]
fn right_functions_of_other_shapes_are_right() {
    let mut refused = Vec::new();
    for (lesson, part, typed) in ANSWERS {
        if !matches!(grade_in_course(lesson, part, typed), Grade::Right(_)) {
            refused.push(format!("{part}:\n{typed}"));
        }
    }
    assert!(refused.is_empty(), "{}", refused.join("\n\n"));
}
