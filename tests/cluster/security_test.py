"""Passwords, tokens and TLS, and that submissions get at none of them."""

import subprocess
from pathlib import Path

import kernel
from cluster import RIGHT, ClusterTest

SECRET = "sample-secret-4711"

# It aims at the test's own file, worker and broker.
NOSY = """import os, socket
found = [str(os.environ)]
for path in [{file!r}, "/proc/{worker}/cmdline", "/proc/{worker}/environ"]:
    try:
        found.append(open(path).read())
    except OSError:
        pass
for descriptor in range(3, 64):
    try:
        found.append("socket" * (os.fstat(descriptor).st_mode >> 12 == 12))
    except OSError:
        pass
try:
    found.append(socket.create_connection(("127.0.0.1", {port}), 1) and "socket")
except OSError:
    pass
print("reached" if any(word in str(found) for word in ("socket", "--queue", {secret!r})) else 3)
"""


class Security(ClusterTest):
    def setUp(self):
        super().setUp()
        self.cluster.write("class/a/sum.py", RIGHT)

    def certificate(self, name, *options):
        files = self.cluster.folder / f"{name}.pem", self.cluster.folder / f"{name}.key"
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                        "-days", "2", "-subj", f"/CN={name}", "-out", files[0], "-keyout", files[1], *options],
                       check=True, capture_output=True)
        return files

    def refused(self, program, cause):
        self.assertEqual(program.wait(), 2, program.err())
        self.assertIn(cause, program.err().lower())
        self.assertNotIn(SECRET, program.err())

    def accepted(self, sender):
        self.assertEqual([result["verdict"] for result in sender.results()], ["AC"])

    def test_a_password_in_a_file_or_in_the_url(self):
        cluster = self.cluster
        cluster.start_broker("--user", "judge", "--pass", SECRET + "@:/")
        self.refused(cluster.worker(), "authorization violation")
        self.refused(cluster.grade(url=cluster.url.replace("//", f"//judge:{SECRET}@")), "authorization violation")
        worker = cluster.worker(url=cluster.url.replace("//", f"//judge:{SECRET}%40%3A%2F@"))
        file = cluster.write("password", f"\ufeffjudge:{SECRET}@:/\r\n")
        self.accepted(cluster.grade("--queue-credentials", file))
        self.assertNotIn(SECRET, worker.err() + Path(f"/proc/{worker.process.pid}/cmdline").read_text())

    def test_submissions_cannot_reach_a_token(self):
        cluster = self.cluster
        cluster.start_broker("--auth", SECRET)
        file = cluster.write("token", SECRET)
        cluster.folder.chmod(0o755)
        self.refused(cluster.worker("--queue-credentials", file, "--isolation", "none"), "could read")
        for isolation in ("namespaces", "landlock"):
            if not kernel.offers(isolation):
                print(f"\nSKIPPED: a worker's credentials under {isolation}, which this host does not allow")
                continue
            worker = cluster.worker("--queue-credentials", file, "--isolation", isolation)
            cluster.write("nosy/a/sum.py",
                          NOSY.format(file=str(file), worker=worker.process.pid, port=cluster.port, secret=SECRET))
            self.accepted(cluster.grade("--queue-credentials", file, path="nosy"))
            worker.kill()

    def test_a_course_cannot_put_the_credentials_in_reach(self):
        cluster = self.cluster
        cluster.start_broker("--auth", SECRET)
        file = cluster.write("secrets/token", SECRET)
        cluster.write("course/languages/shell.yaml", f'name: Shell\nextensions: [.sh]\ntools: {{sh: [sh]}}\n'
                      f'paths: [{file.parent}]\nrun: ["{{sh}}", "{{program}}/{{entry}}"]\n')
        cluster.grade("--queue-credentials", file)
        cluster.worker("--queue-credentials", file).says("which submissions can read")

    def test_tls_in_both_directions(self):
        cluster = self.cluster
        authority, authority_key = self.certificate("authority")
        signed = ["-CA", authority, "-CAkey", authority_key]
        server = self.certificate("server", *signed, "-addext", "subjectAltName=DNS:localhost")
        client = self.certificate("client", *signed)
        cluster.start_broker("--tlsverify", "--tlscert", server[0], "--tlskey", server[1], "--tlscacert", authority)
        url = f"tls://localhost:{cluster.port}"
        identity = ["--queue-cert", client[0], "--queue-key", client[1]]
        trusting = ["--queue-ca", authority, *identity]
        self.refused(cluster.worker(*identity, url=url), "certificate")
        self.refused(cluster.worker(*trusting, url=f"tls://127.0.0.1:{cluster.port}"), "mismatch")
        nameless = cluster.worker("--queue-ca", authority, url=url)
        nameless.says(url + ": ")
        nameless.kill()
        cluster.worker(*trusting, url=url)
        self.accepted(cluster.grade(*trusting, url=url))

    def test_tls_is_not_dropped_for_a_plain_broker(self):
        self.cluster.start_broker()
        self.refused(self.cluster.worker(url=f"tls://127.0.0.1:{self.cluster.port}"), "does not offer tls")
