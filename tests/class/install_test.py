import json
import re
import shutil
from pathlib import Path

from support import BUILD, ROOT, FolderTest


class Installed(FolderTest):
    def check_prefix(self, prefix):
        self.assertEqual([path for path in prefix.rglob("*") if path.is_symlink()], [])
        judge = str(prefix / "bin/judge")
        self.write("class/ann/prog0149.py", (ROOT / "examples/class/sample-01/prog0149.py").read_text())
        report = json.loads(self.command(judge, "grade", "class", "--out", "out", "--format", "json").stdout)
        self.assertEqual([row["verdict"] for row in report["submissions"]], ["AC"])
        self.assertTrue((prefix / "share/man/man1/judge.1").exists())
        self.assertTrue((prefix / "share/bash-completion/completions/judge").exists())
        # It is the installed course that is used.
        shutil.rmtree(prefix / "share/judge/course/problems/prog0149")
        self.command(judge, "show", "prog0149", status=2)

    def test_cmake_install_can_be_moved(self):
        self.command("cmake", "--install", str(BUILD), "--prefix", "first")
        self.check_prefix((self.folder / "first").rename(self.folder / "moved"))

    def test_a_language_can_be_taken_out(self):
        self.command("cmake", "--install", str(BUILD), "--prefix", "slim")
        languages = self.folder / "slim/share/judge/languages"
        for path in [*languages.glob("c*"), *languages.glob("java*")]:
            shutil.rmtree(path)
        report = self.command(str(self.folder / "slim/bin/judge"), "doctor").stdout
        self.assertIn("pytest", report)
        self.assertNotIn("JUnit", report)

    def test_the_debian_package(self):
        if not shutil.which("dpkg-shlibdeps") or not shutil.which("file"):
            self.skipTest("dpkg-dev and file are not installed")
        self.command("cpack", "--config", str(BUILD / "CPackConfig.cmake"), "-B", str(self.folder))
        package, = self.folder.glob("judge_*.deb")
        self.assertIn("libarchive", self.command("dpkg-deb", "--field", str(package), "Depends").stdout)
        self.command("dpkg-deb", "--extract", str(package), "root")
        self.check_prefix(self.folder / "root/usr")

    def test_the_archive_brings_its_libraries(self):
        if "VERSION_CODENAME=bookworm" not in Path("/etc/os-release").read_text():
            self.skipTest("the archive is made on Debian 12")
        self.command("tar", "--extract", "--file", self.command(str(ROOT / "scripts/archive"), ".").stdout.strip())
        prefix = (self.folder / "judge").rename(self.folder / "moved")
        libraries = re.findall(r"(\S+)\.so\S* => (\S+)", self.command("ldd", str(prefix / "bin/judge")).stdout)
        self.assertEqual({name for name, path in libraries if not path.startswith(str(prefix))},
                         {"libc", "libm", "libstdc++", "libgcc_s"})
        self.assertTrue((prefix / "share/judge/javascript/codemirror/lib/codemirror.js").exists())
        self.check_prefix(prefix)

    def test_the_man_page_has_every_command(self):
        commands = re.findall(r"(?m)^  ([a-z]+) ", self.command("judge", "--help").stdout.split("Commands:")[1])
        self.assertIn("grade", commands)
        for command in commands:
            self.assertRegex((BUILD / "judge.1").read_text(), rf'(?m)^\.TP\n\.B[IR]? "?{command}\b')

    def test_completion(self):
        script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _judge; echo "${COMPREPLY[@]}"'
        for typed, offered in [("gr", "grade"), ("grade x --ro", "--roster"), ("grade x --format j", "json junit"),
                               ("run prog", "prog0149"), ("run --no-cache --jobs 2 prog", "prog0149"),
                               ("run prog0149 prog", ""), ("grade x --problem prog", "prog0149")]:
            with self.subTest(typed):
                done = self.command("bash", "-c", script, str(ROOT / "packaging/judge.bash"), "judge", *typed.split())
                self.assertEqual(done.stdout.strip(), offered)
