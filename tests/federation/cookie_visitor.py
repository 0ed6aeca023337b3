"""A visitor who is known by their cookies alone, and can tell as whom they are signed in."""

import html
import re

from support import Visitor


class CookieVisitor(Visitor):
    def request(self, method, path, body=None, headers=None):
        response = super().request(method, path, body, headers)
        response.location = response.getheader("Location")
        response.prose = html.unescape(response.text)
        return response

    def who(self):
        """The user name and the role, or None."""
        found = re.search(r'class="role">(\w+)<.*?<code>(.*?)</code>', self.get("/account").text)
        return found and (html.unescape(found[2]), found[1])


def field(name, page):
    return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', page)[1])
