"""Signing in with oidc-provider, a certified OpenID provider from npm."""

import http.cookiejar
import os
import re
import shutil
import subprocess
import urllib.error
import urllib.parse
import urllib.request
from pathlib import Path
from unittest import mock

from support import JUDGE, SiteTest, say_skipped

FOLDER = JUDGE.parents[1] / "real_provider"


class RealProvider(SiteTest):
    @classmethod
    def setUpClass(cls):
        if not shutil.which("npm"):
            say_skipped("a real OpenID provider: it needs npm")
        shutil.copytree(Path(__file__).parent / "real_provider", FOLDER, dirs_exist_ok=True)
        subprocess.run(["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"], cwd=FOLDER,
                       check=True, timeout=600, stdout=subprocess.DEVNULL)

    def start(self, algorithm):
        with mock.patch.dict(os.environ, JUDGE_OIDC_SECRET="sample secret: +/%"):
            provider = subprocess.Popen(["node", "provider.js", algorithm], cwd=FOLDER, text=True,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            self.addCleanup(provider.communicate)
            self.addCleanup(provider.kill)
            site = self.new_site("--oidc-issuer", provider.stdout.readline().strip(), "--oidc-client", "judge").start()
        print(site.url, file=provider.stdin, flush=True)
        self.assertEqual(provider.stdout.readline(), "ready\n")
        return site

    def sign_in(self, site, name):
        """The address and the text of the page on which it ends."""
        browser = urllib.request.build_opener(urllib.request.ProxyHandler({}),
                                              urllib.request.HTTPCookieProcessor(http.cookiejar.CookieJar()))

        def visit(url, **fields):
            try:
                response = browser.open(url, urllib.parse.urlencode(fields).encode() or None, timeout=120)
            except urllib.error.HTTPError as refusal:
                response = refusal
            with response:
                return response.url, response.read().decode()

        url, page = visit(site.url + "/oidc/login?next=/account")
        for prompt in ["login", "consent"]:
            url, page = visit(re.search('action="([^"]+)"', page)[1], prompt=prompt, login=name, password="any")
        return url, page

    def test_the_roster_gets_in_and_an_unverified_address_does_not(self):
        for algorithm in ["RS256", "PS256", "ES256"]:
            with self.subTest(algorithm):
                site = self.start(algorithm)
                site.add_user("ada@example.edu")
                self.assertIn("has not verified it", self.sign_in(site, "impostor")[1])
                url, page = self.sign_in(site, "ada")
                self.assertEqual(url, site.url + "/account")
                self.assertIn("<h1>Sample ada</h1>", page)
                self.assertIn("<code>ada@example.edu</code>", page)
