"""Runs and later explanations, through workers."""

import json

from cluster import RIGHT, ClusterTest, eventually
from served import Site


class ThroughWorkers(ClusterTest):
    def setUp(self):
        super().setUp()
        self.cluster.start_broker()
        self.site = Site(self.cluster, "--queue", self.cluster.url)

    def tried(self, code, **fields):
        body = {"problem": "sum", "files": [{"name": "sum.py", "content": code}], **fields}
        status, text = self.site.request("/api/v1/runs", json.dumps(body))
        while status == 202:
            status, text = self.site.request("/api/v1/runs/" + json.loads(text)["id"])
        self.assertEqual(status, 200, text)
        return json.loads(text)

    def test_a_worker_runs_a_program(self):
        worker = self.cluster.worker()
        code = "import sys\nopen(sys.argv[1], 'wb').write(b'\\xff' + open('in', 'rb').read())\n" + RIGHT + "exit(3)"
        result = self.tried(code, input="20 22", args=["out"], input_files=[{"name": "in", "content_base64": "AP4="}])
        self.assertEqual([result[key] for key in ["verdict", "stdout", "exit_code", "output_files"]],
                         ["RTE", "42\n", 3, [{"name": "out", "content_base64": "/wD+"}]])
        self.assertEqual({test["visible"] for test in self.tried(RIGHT, examples=True)["tests"]}, {True})
        self.assertEqual(self.site.stored(), 0)
        worker.process.terminate()
        worker.says("stops after 2 jobs")

    def test_a_worker_finds_a_small_change_whose_edit_only_staff_see(self):
        self.cluster.worker()
        student = self.site.add_user("student", "student")
        body = {"problem": "sum", "files": [{"name": "sum.py", "content": "a, b = map(int, input().split())\n"
                                                                          "if a is 0: pass\nprint(a - b)\n"}]}
        number = json.loads(self.site.request("/api/v1/submissions", json.dumps(body), student)[1])["id"]
        self.assertIn("a + b", self.site.result(number)["diagnosis"]["change"])
        self.assertIn("a + b", self.site.request("/submissions/" + number)[1])
        own, page = (self.site.request(path + number, token=student)[1]
                     for path in ["/api/v1/submissions/", "/submissions/"])
        result = json.loads(own)["result"]
        self.assertEqual((result["diagnosis"]["kind"], result["diagnosis"]["line"]), ("small_change", 3))
        self.assertIn('data-line="3"', page)
        self.assertIn('data-line="2"', page)
        self.assertNotIn("a + b", own + page)

    def test_the_verdict_comes_first_and_its_explanation_survives_a_restart(self):
        def early():
            return json.loads(self.site.request(f"/api/v1/submissions/{number}?explanation=later")[1])

        # A worker that is told to stop finishes its job, and takes no explanation.
        worker = self.cluster.worker()
        number = self.site.submit("import time\ntime.sleep(1)\nprint([][0])\n")
        eventually(lambda: self.cluster.jobs_taken() > 0)
        worker.process.terminate()
        eventually(lambda: early()["status"] == "done")
        first, usual = early(), self.site.submission(number)
        self.assertEqual((first["explaining"], first["result"]["verdict"]), (True, "RTE"))
        self.assertIsNone(first["result"].get("diagnosis"))
        self.assertEqual([usual[key] for key in ["status", "result", "verdict"]], ["running", None, "RTE"])

        self.site.server.kill()
        self.site.start()
        self.cluster.worker(name="second")
        result = self.site.result(number)
        self.assertEqual((result["diagnosis"]["line"], result["machine"]), (3, "worker"))
        self.assertEqual((result["verdict"], result["score"]), ("RTE", first["result"]["score"]))
        self.assertNotIn("explaining", early())
