"""A host that runs short of disk space or descriptors delays work, and gives no judge error."""

import os
import resource
import socket
import time

from small_disk import SmallDisk
from support import RIGHT, SiteTest, Visitor, eventually


class Shortage(SiteTest):
    def setUp(self):
        self.site = self.new_site("--jobs", "1")

    def health(self):
        return Visitor(self.site).get("/healthz").status

    def test_work_waits_while_the_disk_of_the_cache_is_full(self):
        disk = SmallDisk(self, self.site.folder / "cache")
        self.site.launcher = [*disk.launcher, "env", f"XDG_CACHE_HOME={self.site.folder / 'cache'}"]
        student = self.site.start().program("student")
        disk.fill()
        self.assertEqual(self.health(), 503)
        submission = student.submit()
        eventually(lambda: student.state(submission).get("postponed"))
        disk.make_room()
        self.assertEqual(student.result(submission)["verdict"], "AC")
        self.assertEqual(self.health(), 200)

    def test_the_site_restarts_on_a_full_disk(self):
        account = self.site.add_user("student")
        self.site.add_user("teacher", "--role", "instructor")
        folder = self.site.folder / "disk"
        disk = SmallDisk(self, folder)
        (disk.path / "judge.db").write_bytes((self.site.data / "judge.db").read_bytes())
        self.site.data = folder
        self.site.launcher = [*disk.launcher, "env", f"XDG_CACHE_HOME={folder}"]
        student = Visitor(self.site.start(), account)
        student.result(student.submit())
        submission = student.submit(f"import time\ntime.sleep(1)\n{RIGHT}")
        eventually(lambda: student.state(submission)["status"] == "running")
        self.site.kill()
        disk.fill()
        self.site.write("problems/new.yaml", "title: New\nexamples: [{output: 1}]\n")
        self.site.start()
        self.assertEqual([student.get(path).status for path in ["/problems/new", "/submissions/1"]], [200, 200])
        self.assertEqual((self.health(), student.send(RIGHT + "#" * 100_000).status), (503, 507))
        disk.make_room()
        self.assertEqual(student.result(submission)["verdict"], "AC")
        self.assertEqual(self.health(), 200)
        self.site.process.terminate()
        self.assertEqual(self.site.process.wait(60), 0)
        disk.fill()
        self.assertEqual(Visitor(self.site.start(), account).result(submission)["verdict"], "AC")

    def test_idle_connections_leave_descriptors_for_judging(self):
        self.site.launcher = ["prlimit", "--nofile=256:256"]
        student = self.site.start().program("student")
        for _ in range(300):
            self.addCleanup(socket.create_connection(("127.0.0.1", self.site.port)).close)
        self.site.write("problems/new.yaml", "title: New\nexamples: [{output: 1}]\n")
        self.assertEqual(student.result(student.submit("print(1)", problem="new"))["verdict"], "AC")
        self.assertEqual(self.health(), 200)
        self.assertLess(len(os.listdir(f"/proc/{self.site.process.pid}/fd")), 200)

    def test_no_number_of_free_descriptors_gives_a_judge_error_or_breaks_a_problem(self):
        student = self.site.start().program("student")
        student.result(student.submit())
        server = self.site.process.pid
        limits = resource.prlimit(server, resource.RLIMIT_NOFILE)
        sent = []
        for spare in range(-2, 6):
            sent.append(student.submit(f"import time\ntime.sleep(0.03)\n{RIGHT}# {spare}"))
            resource.prlimit(server, resource.RLIMIT_NOFILE, (len(os.listdir(f"/proc/{server}/fd")) + spare, limits[1]))
            time.sleep(0.15)
            resource.prlimit(server, resource.RLIMIT_NOFILE, limits)
            self.assertEqual(student.get("/problems/sum").status, 200)
        self.assertEqual({student.result(one)["verdict"] for one in sent}, {"AC"})
