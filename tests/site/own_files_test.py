"""The site chooses among a submission's files as the commands do."""

import json

from support import RIGHT, SUM, SiteTest


class OwnFiles(SiteTest):
    def test_a_guess_is_shown_and_a_data_file_can_be_opened(self):
        site = self.new_site()
        site.write("languages/mine.yaml", "name: Mine\nextensions: [.py]\ntools: {echo: [echo]}\nrun: ['{echo}']\n")
        site.write("problems/sum.yaml", "languages: [python]\n" + SUM)
        student = site.start().person("student")
        files = {"sum.py": "assert open('d.txt').read() == 'own'\n" + RIGHT, "sum_<b>.py": "print(0)", "d.txt": "own"}
        body = {"problem": "sum", "files": [{"name": name, "content": text} for name, text in files.items()]}
        student.request("POST", "/api/v1/submissions", json.dumps(body), {"X-CSRF-Token": student.csrf()})
        result = student.result("1")
        self.assertEqual((result["verdict"], result["language"]), ("AC", "python"))
        self.assertEqual(result["start"], {"file": "sum.py", "guessed": True, "rivals": ["sum_<b>.py"], "left_out": []})
        self.assertIn("is a guess: sum.py was taken, but it could also be sum_&lt;b&gt;.py",
                      student.get("/submissions/1").text)
