"""The submissions that speed.py judges. A class prints the median of some numbers, each student in their own way."""
import random

TRIVIAL = """#include <iostream>
int main() {
    long long a, b;
    std::cin >> a >> b;
    std::cout << a + b << '\\n';
}
"""

SLOW = """#include <cstdio>
int main() {
    int number = 0;
    if (std::scanf("%d", &number) != 1) return 1;
    unsigned long long state = number;
    for (long i = 0; i < 150'000'000; ++i) state = state * 6364136223846793005ULL + (state >> 33) + 1;
    std::printf("%d\\n", state == 0 ? -1 : number);
}
"""

SORTED_VECTOR = """int n; cin >> n;
    vector<long long> NAME(n);
    for (auto& value : NAME) cin >> value;
    sort(NAME.begin(), NAME.end());
    cout << NAME[n / 2] << endl;"""
MULTISET = """int n; cin >> n;
    multiset<long long> NAME;
    for (long long value; cin >> value;) NAME.insert(value);
    auto middle = NAME.begin();
    for (int i = 0; i < n / 2; ++i) ++middle;
    cout << *middle << "\\n";"""
COUNTING = """int n; static long long NAME[1000];
    READ_N;
    for (int i = 0; i < n; ++i) READ_ONE;
    for (int i = 0; i < n; ++i) {
        int below = 0;
        for (int j = 0; j < n; ++j) below += NAME[j] < NAME[i];
        if (below == n / 2) PRINT;
    }"""
WITH_STREAMS = {"READ_N": "cin >> n", "READ_ONE": "cin >> NAME[i]", "PRINT": "cout << NAME[i] << endl"}
WITH_STDIO = {"READ_N": 'if (scanf("%d", &n) != 1) return 1', "READ_ONE": 'if (scanf("%lld", NAME + i) != 1) return 1',
              "PRINT": 'printf("%lld\\n", NAME[i])'}
CPP_STYLES = [
    (["bits/stdc++.h"], SORTED_VECTOR, {}),
    (["bits/stdc++.h"], MULTISET, {}),
    (["iostream", "vector", "algorithm"], SORTED_VECTOR, {}),
    (["algorithm", "iostream", "string", "vector"], SORTED_VECTOR, {}),
    (["iostream", "set"], MULTISET, {}),
    (["iostream"], COUNTING, WITH_STREAMS),
    (["iostream", "cmath", "iomanip"], COUNTING, WITH_STREAMS),
    (["cstdio"], COUNTING, WITH_STDIO),
]
PYTHON_STYLES = [
    "n = int(input())\nNAME = sorted(map(int, input().split()))\nprint(NAME[n // 2])\n",
    "import sys\n\ndef main():\n    n, *NAME = map(int, sys.stdin.read().split())\n    NAME.sort()\n"
    "    print(NAME[n // 2])\n\nif __name__ == '__main__':\n    main()\n",
    "import heapq\nn = int(input())\nNAME = [int(word) for word in input().split()]\n"
    "print(heapq.nsmallest(n // 2 + 1, NAME)[-1])\n",
    "import math\nfrom collections import deque\ninput()\nNAME = deque(sorted(int(x) for x in input().split()))\n"
    "print(NAME[math.floor(len(NAME) / 2)])\n",
]


def median_case(chance):
    numbers = chance.sample(range(10**9), 2 * chance.randrange(1, 100) + 1)
    return f"{len(numbers)}\n{' '.join(map(str, numbers))}\n", f"{sorted(numbers)[len(numbers) // 2]}\n"


def cpp_source(number):
    headers, body, parts = random.Random(number).choice(CPP_STYLES)
    for mark, code in {**parts, "NAME": f"values_{number}"}.items():
        body = body.replace(mark, code)
    includes = "".join(f"#include <{header}>\n" for header in headers)
    return f"{includes}using namespace std;\n\nint main() {{\n    {body}\n}}\n"


def every_other_cpp_source_wrong(number):
    return cpp_source(number).replace("n / 2", "n / 3" if number % 2 else "n / 2")


def python_source(number):
    return random.Random(number).choice(PYTHON_STYLES).replace("NAME", f"values_{number}")
