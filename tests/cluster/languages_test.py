"""The languages that a site offers, and their precompiled headers, with workers and without."""

import re
from pathlib import Path

from cluster import SUM, ClusterTest, eventually
from served import Site

# Its headers take longer to precompile than any test lasts.
SLOW = """
name: Slow
extensions: [.slow]
tools: {shell: [sh]}
compile: ['{shell}', -c, 'cp "$0" main', '{entry}']
run: ['{shell}', '{program}/main']
compile_limits: {time: 60s}
shortcuts:
  compile: ['{shell}', -c, 'cp "$0" main', '{entry}', '{prelude}']
  precompile: ['{shell}', -c, 'sleep 200; exit 1', %s]
precompiled_headers: [vector]
"""
ABSENT = "name: Absent\noptional: true\nextensions: [.absent]\ntools: {tool: [no-such-tool]}\nrun: ['{tool}']\n"


def is_running(word):
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            if word.encode() in path.read_bytes().split(b"\0"):
                return True
        except OSError:
            pass
    return False


class Languages(ClusterTest):
    def assert_nobody_waits_for_headers(self, site):
        for number in range(6):
            result = site.result(site.submit(f"#include <vector>\necho 3 # {number}\n", "sum.slow"))
            self.assertEqual(result["verdict"], "AC", result)
        eventually(lambda: is_running(self.cluster.folder.name), 60)

    def test_a_site_precompiles_headers_in_the_background(self):
        self.cluster.write("course/languages/slow/language.yaml", SLOW % self.cluster.folder.name)
        self.assert_nobody_waits_for_headers(Site(self.cluster, "--jobs", 1))

    def test_a_worker_precompiles_headers_in_the_background(self):
        self.cluster.write("course/languages/slow/language.yaml", SLOW % self.cluster.folder.name)
        self.cluster.start_broker()
        self.cluster.worker()
        self.assert_nobody_waits_for_headers(Site(self.cluster, "--queue", self.cluster.url))

    def test_an_optional_language_is_offered_where_a_problem_names_it(self):
        self.cluster.write("course/languages/absent/language.yaml", ABSENT)
        self.cluster.write("course/languages/usual/language.yaml", ABSENT.replace("optional: true\n", "").replace(
            "bsent", "wol"))
        self.cluster.write("course/problems/named.yaml", SUM + "languages: [python, absent]\n")
        self.cluster.start_broker()
        site = Site(self.cluster, "--queue", self.cluster.url)
        offered = {name: set(re.findall(r'<option value="(\w+)"', site.request("/problems/" + name)[1]))
                   for name in ["sum", "named"]}
        self.assertEqual(offered["named"], {"python", "absent"})
        self.assertEqual(offered["sum"] & {"python", "usual", "absent"}, {"python", "usual"})
