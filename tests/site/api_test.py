"""The HTTP API, and the commands that go with the site."""

import base64
import html
import http.server
import json
import re
import shutil
import ssl
import subprocess
import threading

from support import LEAKY, RIGHT, ROOT, SiteTest, Visitor, say_skipped


def without_measurements(text):
    return re.sub(r'"(cpu_ms|wall_ms|memory_kib)": [\d.]+| *[\d.]+ (ms|MB)', "", text)


class Api(SiteTest):
    def test_any_bytes_are_judged_and_kept(self):
        site = self.new_site("--machine", "the test's own").start()
        student = site.program("student")
        source = RIGHT.replace("\n", "\r\n").encode("utf-16")
        body = {"problem": "SUM", "language": "python",
                "files": [{"name": "answer", "content_base64": base64.encodebytes(source).decode()}]}
        response = student.request("POST", "/api/v1/submissions", json.dumps(body))
        self.assertEqual((response.status, json.loads(response.text)), (201, {"id": "1"}))
        self.assertEqual(student.result("1")["score"], 100)
        self.assertEqual([student.state("1")[key] for key in ["status", "problem", "machine"]],
                         ["done", "sum", "the test's own"])
        self.assertEqual(student.get("/submissions/1/files/1").bytes, source)

    def test_bad_requests_say_what_is_wrong_and_store_nothing(self):
        site = self.new_site().start()
        student = site.program("student")
        file = {"name": "a.py", "content": ""}
        for body, status, words in [
            ("{", 400, "not JSON"), (b'"\xff"', 400, "not JSON"), ("[]", 400, "problem"),
            ('{"problem": ' + "[" * 200_000 + "]" * 200_000 + "}", 400, "nested"),
            ({str(key): 0 for key in range(100_000)}, 400, "too many"),
            ({"problem": "nope", "files": [file]}, 404, "nope"),
            ({"problem": str(site.course / "problems/sum.yaml"), "files": [file]}, 404, "no problem"),
            ({"problem": "sum", "files": []}, 400, "files"), ({"problem": "sum", "files": [file] * 501}, 400, "500"),
            ({"problem": "sum", "files": [3]}, 400, "name"),
            ({"problem": "sum", "files": [{"name": "a"}]}, 400, "content"),
            ({"problem": "sum", "files": [{"name": "a", "content_base64": "!"}]}, 400, "base64"),
            ({"problem": "sum", "language": "pyton", "files": [file]}, 400, "pyton"),
            (" " * (5 << 20), 413, "4 MB"),
        ]:
            sent = json.dumps(body) if isinstance(body, dict) else body
            response = student.request("POST", "/api/v1/submissions", sent)
            self.assertEqual(response.status, status, response.text)
            self.assertIn(words, json.loads(response.text)["error"])
        self.assertEqual(Visitor(site, {"token": "wrong"}).send("#" * 100_000).status, 401)
        self.assertEqual(student.request("DELETE", "/api/v1/submissions/1").status, 405)
        self.assertEqual(json.loads(student.get("/api/v1/submissions").text), {"submissions": []})

    def test_what_is_wrong_with_the_program_is_a_verdict(self):
        student = self.new_site().start().program("student")
        for code, name in [(RIGHT, "../sum.py"), (RIGHT, "sum.docx"), (RIGHT + "#" * 300_000, "sum.py")]:
            self.assertEqual(student.result(student.submit(code, name=name))["verdict"], "CE")

    def test_a_script_need_not_escape_what_has_no_meaning_in_a_form(self):
        student = self.new_site().start().program("student")
        code = 'print({"é":[100%7]}["é"][0]|1)#\n'
        response = student.request("POST", "/problems/sum/submit", f"language=python&code={code}a+%2B+b".encode())
        self.assertEqual(response.status, 303, response.text)
        self.assertEqual(student.get("/submissions/1/files/1").text, code + "a + b")
        self.assertIn('value="a[0] 100%"', student.get("/?x[]=1&q=a[0]+100%").text)

    def test_the_rate_is_limited_for_each_user(self):
        site = self.new_site("--rate-limit", "3").start()
        student = site.program("student")
        responses = [student.send() for _ in range(4)]
        self.assertEqual([response.status for response in responses], [201, 201, 201, 429])
        self.assertIn(int(responses[-1].getheader("Retry-After")), range(1, 61))
        self.assertEqual(site.program("other").send().status, 201)

    def test_starters_compile_and_are_called(self):
        student = self.new_site(course=ROOT / "tests/data/functions").start().program("student")
        page = student.get("/problems/values/submit").text
        starters = re.findall(r'data-extension="([^"]*)" data-starter="([^"]*)"', page)
        self.assertGreaterEqual(len(starters), 2)
        for extension, starter in starters:
            result = student.result(student.submit(html.unescape(starter), "values", "solution" + extension))
            self.assertEqual(result["verdict"], "WA", result)
            self.assertNotRegex(json.dumps(result), "(?i)not defined|no function|parameter")


class Commands(SiteTest):
    def setUp(self):
        self.site = self.new_site().start()
        self.token = self.site.add_user("student")["token"]
        (self.site.folder / "right.py").write_text(RIGHT)
        (self.site.folder / "wrong.py").write_text(LEAKY)

    def submit(self, *arguments, server=None, **environment):
        return self.site.judge("submit", *arguments, "--server", server or self.site.url + "/",
                               **{"JUDGE_TOKEN": self.token, **environment})

    def test_submit_prints_what_run_would(self):
        for file, status in [("right.py", 0), ("wrong.py", 1)]:
            for form in ["text", "json"]:
                sent = self.submit("sum", file, "--format", form)
                ran = self.site.judge("run", "sum", file, "--format", form, "--course", self.site.course)
                self.assertEqual((sent.returncode, sent.stderr), (status, ""))
                self.assertEqual(without_measurements(sent.stdout), without_measurements(ran.stdout))

    def test_submit_says_what_went_wrong(self):
        outcomes = [(self.submit("sum", "right.py", JUDGE_TOKEN=""), 2, "JUDGE_TOKEN"),
                    (self.submit("sum", "right.py", JUDGE_TOKEN="old"), 2, "does not know the token"),
                    (self.submit("sum", "right.py", JUDGE_TOKEN="a\r\nb"), 2, "copy it again"),
                    (self.submit("nope", "right.py"), 2, "no problem 'nope'"),
                    (self.submit("sum", "right.py", server=f"127.0.0.1:{self.site.port}"), 2, "https://")]
        self.site.kill()
        for done, status, words in [*outcomes, (self.submit("sum", "right.py"), 3, "cannot reach")]:
            self.assertEqual((done.returncode, done.stdout), (status, ""))
            self.assertIn(words, done.stderr)

    def test_submit_takes_the_server_from_the_host_and_not_from_what_looks_like_one(self):
        port = self.site.port
        for server in [f"http://LOCALHOST:{port}", f"http://judge.example.edu:secret@127.0.0.1:{port}"]:
            done = self.submit("sum", "right.py", server=server)
            self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_submit_speaks_https_and_checks_the_certificate(self):
        if not shutil.which("openssl"):
            say_skipped("judge submit over HTTPS: openssl is not installed")
        site = self.site
        subprocess.run("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext "
                       "subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem".split(),
                       cwd=site.folder, check=True, capture_output=True)

        class Proxy(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                response = Visitor(site).request(self.command, self.path, body, dict(self.headers))
                self.send_response_only(response.status)
                self.send_header("Content-Length", len(response.bytes))
                self.end_headers()
                self.wfile.write(response.bytes)
            do_POST = do_GET

        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(site.folder / "certificate.pem", site.folder / "key.pem")
        with http.server.HTTPServer(("127.0.0.1", 0), Proxy) as proxy:
            proxy.socket = context.wrap_socket(proxy.socket, server_side=True)
            threading.Thread(target=proxy.serve_forever).start()
            try:
                url = f"https://127.0.0.1:{proxy.server_port}"
                trusted = self.submit("sum", "right.py", server=url, SSL_CERT_FILE="certificate.pem")
                untrusted = self.submit("sum", "right.py", server=url, SSL_CERT_FILE="")
            finally:
                proxy.shutdown()
        self.assertEqual((trusted.returncode, untrusted.returncode), (0, 3), trusted.stderr)
        self.assertIn("certificate", untrusted.stderr)

    def test_mistaken_calls(self):
        data = self.site.data
        for arguments, words in [(["user", "add", "STUDENT", "--data", data], "already"),
                                 (["user", "reset", "nobody", "--data", data], "no user"),
                                 (["backup", "copy.db", "--data", "elsewhere"], "judge.db"),
                                 (["backup", "right.py", "--data", data], "overwrites nothing"),
                                 (["serve", "--data", data, "--port", "0"], "another `judge serve`"),
                                 (["serve", "--data", "other", "--port", str(self.site.port)], "cannot listen")]:
            done = self.site.judge(*arguments)
            self.assertEqual(done.returncode, 2, done.stderr)
            self.assertIn(words, done.stderr)
