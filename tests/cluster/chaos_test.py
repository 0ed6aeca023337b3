"""A thousand submissions, while workers are killed and the broker is restarted."""

import random
import signal
from concurrent.futures import ThreadPoolExecutor

from cluster import RIGHT, SUM, ClusterTest, eventually
from served import Site

SIZE = 1000


def program(number):
    """Two in three print their own number, so a result that went to the wrong student shows."""
    return [f"{RIGHT}# {number}\n", f"print('mark{number}x')\n", f"raise SystemExit('mark{number}x')\n"][number % 3]


class Chaos(ClusterTest):
    def setUp(self):
        super().setUp()
        # A search for a small change in each would take longer than all the rest.
        self.cluster.write("course/problems/sum.yaml", SUM + "counterexamples: false\n")
        self.cluster.start_broker()
        self.workers = {name: self.cluster.worker(name=name) for name in ("one", "two", "three")}

    def wreak_havoc(self, size, progress):
        cluster = self.cluster
        chance = random.Random(9)
        for step in range(1, 16):
            eventually(lambda: progress() >= size * step // 18)
            name = chance.choice(sorted(self.workers))
            self.workers[name].kill()
            self.workers[name] = cluster.worker(name=name)
            if step % 4 == 0:
                cluster.broker.process.send_signal(signal.SIGTERM if step == 8 else signal.SIGKILL)
                cluster.broker.wait()
                cluster.start_broker()

    def check(self, results):
        for number, result in enumerate(results):
            self.assertEqual(result["verdict"], ["AC", "WA", "RTE"][number % 3], result)
            self.assertEqual(f"mark{number}x" in str(result), number % 3 != 0, result)
        self.assertEqual({result["machine"] for result in results}, set(self.workers))
        self.assertGreater(self.cluster.stream("STARTS")["messages"], 0, "no kill hit a job")

    def test_a_class(self):
        for number in range(SIZE):
            self.cluster.write(f"class/{number:04}/sum.py", program(number))
        sender = self.cluster.grade("--lease", 2)
        self.wreak_havoc(SIZE, self.cluster.results_stored)
        results = sender.results()
        self.assertEqual([result["student"] for result in results], [f"{number:04}" for number in range(SIZE)])
        self.check(results)
        self.assertEqual(self.cluster.jobs_waiting(), 0)

    def test_a_site(self):
        site = Site(self.cluster, "--queue", self.cluster.url, "--lease", 2)
        with ThreadPoolExecutor(1) as client:
            numbers = client.map(site.submit, map(program, range(SIZE)))
            self.wreak_havoc(SIZE, site.stored)
        self.check([site.result(number) for number in numbers])
        # Second results have to be through before they are counted. A killed broker's streams may never get empty.
        eventually(lambda: self.cluster.is_quiet(lease=2))
        self.assertEqual(site.stored(), SIZE)
