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
JAVA_STYLES = [
    """Scanner in = new Scanner(System.in);
        long[] NAME = new long[in.nextInt()];
        for (int i = 0; i < NAME.length; i++) NAME[i] = in.nextLong();
        Arrays.sort(NAME);
        System.out.println(NAME[NAME.length / 2]);""",
    """Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        List<Integer> NAME = new ArrayList<>();
        while (in.hasNextInt()) NAME.add(in.nextInt());
        Collections.sort(NAME);
        System.out.printf("%d%n", NAME.get(n / 2));""",
    """BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        PriorityQueue<Long> NAME = new PriorityQueue<>();
        for (var words = new StringTokenizer(in.readLine()); words.hasMoreTokens();) {
            NAME.add(Long.parseLong(words.nextToken()));
        }
        for (int i = 0; i < n / 2; i++) NAME.poll();
        System.out.println("" + NAME.peek());""",
    """BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        int[] NAME = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).sorted().toArray();
        System.out.println(NAME[NAME.length / 2]);""",
]
JAVASCRIPT_STYLES = [
    """const [n, ...NAME] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
console.log(NAME.sort((a, b) => a - b)[Math.floor(n / 2)]);
""",
    """const NAME = [];
require('readline').createInterface({input: process.stdin}).on('line', line => NAME.push(line)).on('close', () => {
    console.log(NAME[1].split(' ').map(Number).sort((a, b) => a - b)[NAME[0] >> 1]);
});
""",
]

ASKER = """import sys
for number in range(1, int(open(sys.argv[1]).read()) + 1):
    print(number, flush=True)
    if int(input()) != 2 * number:
        sys.exit(43)
print(0, flush=True)
sys.exit(42)
"""
ANSWERER = """while number := int(input()):
    print(2 * number, flush=True)
"""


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


def java_source(number):
    body = random.Random(number).choice(JAVA_STYLES).replace("NAME", f"values{number}")
    return ("import java.io.*;\nimport java.util.*;\n\nclass Main {\n"
            f"    public static void main(String[] arguments) throws IOException {{\n        {body}\n    }}\n}}\n")


def javascript_source(number):
    return random.Random(number).choice(JAVASCRIPT_STYLES).replace("NAME", f"values{number}")
