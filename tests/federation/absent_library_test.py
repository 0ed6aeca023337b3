"""A host without cjose or libcurl, which an empty file of that name stands for."""

import os
from unittest import mock

from cookie_visitor import CookieVisitor
from stand_in_platform import PlatformTest


class AbsentLibrary(PlatformTest):
    def test_the_site_runs_and_says_what_to_install(self):
        self.platform.add_to_site()
        for package, files in [("libcjose0", ["libcjose.so.0"]), ("libcurl4", ["libcurl.so.4", "libcurl-gnutls.so.4"])]:
            folder = self.site.folder / package
            folder.mkdir()
            for name in files:
                (folder / name).touch()
            with self.subTest(package), mock.patch.dict(os.environ, LD_LIBRARY_PATH=str(folder)):
                self.site.kill()
                self.site.start()
                advice = "install the package " + package
                self.assertEqual(self.owner.result(self.owner.submit())["verdict"], "AC")
                self.assertIn(advice, self.owner.get("/platforms").prose)
                self.assert_refused(self.platform.launch("s"), advice, 503)
                self.assertEqual(CookieVisitor(self.site).get("/lti/keys").status,
                                 503 if package == "libcjose0" else 200)
                serving = self.site.judge("serve", "--data", self.site.data, "--course", self.site.course,
                                          "--port", "0", "--oidc-issuer", self.platform.url, "--oidc-client", "c",
                                          JUDGE_OIDC_SECRET="s")
                for done in [serving, self.platform.add_to_site()]:
                    self.assertEqual((done.returncode, advice in done.stderr), (3, True), done.stderr)
