"""A visitor who keeps several cookies, as one who signs in from elsewhere has to."""

import html
import re

from support import Visitor


class CookieVisitor(Visitor):
    def __init__(self, site):
        super().__init__(site)
        self.cookies = {}

    def request(self, method, path, body=None, headers=None):
        self.headers = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
        response = super().request(method, path, body, headers)
        if cookie := response.getheader("Set-Cookie"):
            name, value = cookie.split(";")[0].split("=", 1)
            self.cookies[name] = value
        response.location = response.getheader("Location")
        response.prose = html.unescape(response.text)
        return response

    def who(self):
        """The user name and the role, or None."""
        found = re.search(r'class="role">(\w+)<.*?<code>(.*?)</code>', self.get("/account").text)
        return found and (html.unescape(found[2]), found[1])


def field(name, page):
    return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', page)[1])
