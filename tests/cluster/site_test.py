"""The web site with workers, its workers page and its metrics."""

from cluster import JUDGE, RIGHT, SUM, ClusterTest, eventually
from served import Site
from small_disk import SmallDisk


class Served(ClusterTest):
    def queued_site(self):
        return Site(self.cluster, "--queue", self.cluster.url)

    def test_the_page_and_the_metrics_need_no_queue(self):
        site = Site(self.cluster, "--jobs", 3)
        for program in (RIGHT, "print(4)", "print(5)"):
            site.submit(program)
        eventually(lambda: site.stored() == 3)
        metrics = site.metrics()
        for name, value in {'judge_verdicts_total{verdict="AC"}': 1, 'judge_verdicts_total{verdict="WA"}': 2,
                            'judge_queue_depth{priority="live"}': 0, "judge_worker_slots": 3,
                            'judge_waiting_seconds_count{priority="live"}': 3,
                            'judge_judging_seconds_bucket{priority="live",le="1800"}': 3}.items():
            self.assertEqual(metrics[name], value, name)
        self.assertGreater(metrics['judge_judging_seconds_sum{priority="live"}'], 0)
        self.assertIn("0 of 3", site.request("/workers")[1])
        student = site.add_user("student", "student")
        for path in ("/workers", "/metrics"):
            self.assertEqual(site.request(path, token=student)[0], 403)

    def test_work_waits_for_a_broker_and_a_worker(self):
        site = self.queued_site()
        number = site.submit(RIGHT)
        site.server.says("waiting for the broker")
        eventually(lambda: "The broker cannot be used" in site.request("/workers")[1])
        self.assertEqual(site.metrics()["judge_broker_up"], 0)
        self.cluster.start_broker()
        site.server.says("there is no worker")
        self.assertEqual(site.submission(number)["status"], "queued")
        self.assertIs(site.submission(number)["no_worker"], True)
        self.assertEqual(site.request("/healthz")[0], 503)
        self.assertEqual(site.metrics()['judge_queue_depth{priority="live"}'], 1)
        worker = self.cluster.worker(name="<b>lab")
        self.assertEqual((site.result(number)["verdict"], site.result(number)["machine"]), ("AC", "<b>lab"))
        self.assertIn("&lt;b&gt;lab", site.request("/workers")[1])
        worker.kill()
        eventually(lambda: site.metrics()["judge_workers"] == 0)

    def test_work_waits_for_a_worker_whose_disk_is_full(self):
        cluster = self.cluster
        cluster.start_broker()
        disk = SmallDisk(self, cluster.folder / "homes/full/cache")
        cluster.start(*disk.launcher, JUDGE, "worker", "--queue", cluster.url, "--jobs", 1, home="full").says("takes")
        disk.fill()
        site = self.queued_site()
        number = site.submit(RIGHT)
        eventually(lambda: site.submission(number).get("postponed"))
        self.assertEqual(site.request("/healthz")[0], 503)
        disk.make_room()
        self.assertEqual(site.result(number)["verdict"], "AC")
        self.assertEqual(site.request("/healthz")[0], 200)

    def test_a_language_without_workers_holds_up_no_other(self):
        self.cluster.start_broker()
        self.cluster.worker("--language", "python")
        site = self.queued_site()
        stuck = [site.submit(f"int main(void) {{ return {status}; }}", "sum.c") for status in range(1, 6)]
        self.assertEqual(site.result(site.submit(RIGHT))["verdict"], "AC")
        site.server.says("no worker has c;")
        self.cluster.worker(name="sea")
        self.assertEqual({site.result(number)["verdict"] for number in stuck}, {"RTE"})

    def test_live_work_goes_ahead_of_a_rejudge_and_of_a_class(self):
        cluster = self.cluster
        cluster.start_broker()
        cluster.worker("--no-cache")
        site = self.queued_site()
        slow = f"import time\ntime.sleep(0.3)\n{RIGHT}"
        for number in range(12):
            site.submit(slow)
            cluster.write(f"class/{number}/sum.py", slow)
        eventually(lambda: site.stored() == 12)
        cluster.write("course/problems/sum.yaml", SUM + "    points: 7\n")
        self.assertEqual(site.request("/course/rejudge", "")[0], 303)
        cluster.grade()
        eventually(lambda: cluster.jobs_waiting() >= 12)
        before = cluster.results_stored()
        self.assertEqual(site.result(site.submit(RIGHT))["verdict"], "AC")
        self.assertLess(cluster.results_stored() - before, 6)
        eventually(lambda: site.stored() == 25)
        self.assertEqual(site.result("1")["score"], 7)

    def test_a_server_that_is_killed_loses_nothing(self):
        self.cluster.start_broker()
        self.cluster.worker()
        site = self.queued_site()
        numbers = [site.submit(f"import time\ntime.sleep(0.3)\n{RIGHT}# {number}") for number in range(6)]
        eventually(lambda: self.cluster.jobs_taken() == 1)
        site.server.kill()
        site.start()
        self.assertEqual([site.result(number)["verdict"] for number in numbers], ["AC"] * 6)
        eventually(lambda: self.cluster.jobs_waiting() + self.cluster.stream("RESULTS")["messages"] == 0)
