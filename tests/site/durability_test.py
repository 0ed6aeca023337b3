"""Nothing that was acknowledged is lost."""

import contextlib
import http.client
import resource
import shutil
import sqlite3
import threading

from support import LEAKY, RIGHT, SiteTest, Visitor, eventually


def query(site, sql):
    with contextlib.closing(sqlite3.connect(site.data / "judge.db")) as database:
        return database.execute(sql).fetchall()


def sleeping(seconds):
    return f"import time\ntime.sleep({seconds})\n{RIGHT}"


class Durability(SiteTest):
    def new_site(self):
        return super().new_site("--rate-limit", "0", "--jobs", "1", "--no-cache")

    def test_acknowledged_submissions_survive_kill_9(self):
        site = self.new_site().start()
        student = site.program("student")
        acknowledged = {}

        def keep_submitting():
            with contextlib.suppress(OSError, http.client.HTTPException):
                for number in range(200):
                    code, verdict = [(RIGHT, "AC"), (LEAKY, "WA")][number % 2]
                    acknowledged[student.submit(code)] = verdict

        for round_number in range(1, 5):
            sender = threading.Thread(target=keep_submitting)
            sender.start()
            eventually(lambda: len(acknowledged) >= 5 * round_number)
            site.kill()
            sender.join()
            site.start()
        self.assertEqual({one: student.result(one)["verdict"] for one in acknowledged}, acknowledged)
        eventually(lambda: not query(site, "SELECT id FROM jobs"))
        self.assertEqual(query(site, "SELECT submission FROM results ORDER BY 1"),
                         query(site, "SELECT id FROM submissions ORDER BY 1"))

    def test_what_was_running_is_judged_after_a_kill_and_finished_on_sigterm(self):
        site = self.new_site().start()
        student = site.program("student")
        # Until a new problem has settled, its jobs are taken and put back, and so seem to run for an instant.
        student.result(student.submit())
        submission = student.submit(sleeping(1))
        eventually(lambda: student.state(submission)["status"] == "running")
        site.kill()
        site.start()
        eventually(lambda: query(site, "SELECT id FROM jobs WHERE is_running AND starts = 2"))
        site.process.terminate()
        self.assertEqual(site.process.wait(60), 0)
        self.assertEqual(query(site, "SELECT verdict FROM submissions"), [("AC",), ("AC",)])

    def test_a_flood_does_not_starve_another_student(self):
        site = self.new_site().start()
        flooder, other = site.program("flooder"), site.program("other")
        flood = [flooder.submit(sleeping(0.3)) for _ in range(30)]
        self.assertEqual(other.result(other.submit())["verdict"], "AC")
        self.assertEqual(flooder.state(flood[-1])["status"], "queued")

    def test_a_full_disk_is_a_clear_refusal_and_passes(self):
        site = self.new_site().start()
        student = site.program("student")
        student.result(student.submit())
        limits = resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, (4096, limits[1]))
        refusal = student.send()
        self.assertEqual(refusal.status, 507)
        self.assertIn("disk is full", refusal.text)
        self.assertEqual(student.get("/submissions/1").status, 200)
        resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, limits)
        self.assertEqual(student.result(student.submit())["verdict"], "AC")
        self.assertEqual(query(site, "SELECT count(*) FROM submissions"), [(2,)])

    def test_a_backup_of_a_busy_server_can_be_served(self):
        site, restored = self.new_site().start(), self.new_site()
        student = site.program("student")
        before = [student.submit() for _ in range(10)]
        sender = threading.Thread(target=lambda: [student.submit() for _ in range(30)])
        sender.start()
        done = site.judge("backup", "copy.db", "--data", site.data)
        sender.join()
        site.kill()
        self.assertEqual(done.returncode, 0, done.stderr)
        restored.data.mkdir()
        shutil.copy(site.folder / "copy.db", restored.data / "judge.db")
        student = Visitor(restored.start(), student.account)
        self.assertEqual([student.result(one)["verdict"] for one in before], ["AC"] * 10)
