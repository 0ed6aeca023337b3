"""A learning platform with LTI Advantage. Where the standard leaves a choice, it is as strict as Moodle."""

import html
import json
import secrets
import time
import urllib.parse
import urllib.request
from datetime import datetime

import jwt

from cookie_visitor import CookieVisitor
from counterpart import Counterpart, fields_of
from support import SiteTest, eventually

SPEC = "https://purl.imsglobal.org/spec/"
CLAIM, DEEP = SPEC + "lti/claim/", SPEC + "lti-dl/claim/"
GRADES, GRADE_SCOPE = SPEC + "lti-ags/claim/endpoint", SPEC + "lti-ags/scope/"
ROSTER, ROSTER_SCOPE = SPEC + "lti-nrps/claim/namesroleservice", SPEC + "lti-nrps/scope/contextmembership.readonly"
MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
LEARNER, INSTRUCTOR = [MEMBERSHIP + "#Learner"], [MEMBERSHIP + "#Instructor"]
ASSISTANT = INSTRUCTOR + [MEMBERSHIP + "/Instructor#TeachingAssistant"]
COURSE = "assignments:\n  week: {title: First week, problems: {sum: 80}}\n" \
         "  Essay: {problems: {sum: 40}, marks: {style: 10}}\n"


def member(subject, roles=LEARNER, **more):
    return {"user_id": subject, "roles": roles, "name": f"Sample {subject}", "lis_person_sourcedid": subject, **more}


def posting_page(action, **fields):
    inputs = "".join(f'<input type="hidden" name="{name}" value="{html.escape(value)}">'
                     for name, value in fields.items())
    return f'<form method="post" action="{action}">{inputs}</form><script>document.forms[0].submit()</script>'


class Platform(Counterpart):
    def __init__(self, site, host="127.0.0.1"):
        super().__init__(host)
        self.site = site
        self.audience = self.url + "/token"
        self.tokens = {}
        self.assertions = set()
        # None where the course offers no roster.
        self.members = None
        self.next_page = None
        self.columns = []
        # By column and subject: the score, and the second at which it came by this platform's clock.
        self.cells = {}
        self.clock_lead = 0
        self.too_old = 409, {"reason": "Refusing score with an earlier timestamp"}
        self.scores = []
        self.links = []
        self.registered = None

    def add_to_site(self, *options):
        return self.site.judge("lti", "add", "--data", self.site.data, "--issuer", self.url, "--client-id",
                               self.client_id, "--deployment", "d1", "--auth-url", self.url + "/auth", "--token-url",
                               self.url + "/token", "--keys-url", self.url + "/keys", *options)

    def login_fields(self, hint="hint", target="/lti/launch"):
        return {"iss": self.url, "client_id": self.client_id, "login_hint": hint, "lti_message_hint": "a+b c",
                "target_link_uri": self.site.url + target}

    def launch_claims(self, nonce, subject, roles=LEARNER, assignment="week", context="c1", deep=False, changes=None):
        grades = {"scope": [GRADE_SCOPE + name for name in ["score", "lineitem", "result.readonly"]],
                  "lineitems": f"{self.url}/{context}/columns"}
        claims = self.claims(nonce, sub=subject, name=f"Sample {subject}", **{
            CLAIM + "version": "1.3.0", CLAIM + "deployment_id": "d1", CLAIM + "roles": roles, GRADES: grades,
            CLAIM + "context": {"id": context, "title": f"Sample course {context}"},
            CLAIM + "lis": {"person_sourcedid": subject}})
        if self.members is not None:
            claims[ROSTER] = {"context_memberships_url": f"{self.url}/{context}/members"}
        if deep:
            claims[CLAIM + "message_type"] = "LtiDeepLinkingRequest"
            claims[DEEP + "deep_linking_settings"] = {"deep_link_return_url": self.url + "/return?a=1&b=2",
                                                      "accept_types": ["ltiResourceLink"], "accept_multiple": True,
                                                      "data": "opaque"}
        else:
            claims.update({CLAIM + "message_type": "LtiResourceLinkRequest", CLAIM + "resource_link": {"id": "link"},
                           CLAIM + "custom": {"assignment": assignment}})
            grades["lineitem"] = f"{self.url}/{context}/columns/{assignment}?type=1"
        return {**claims, **(changes or {})}

    def begin(self, visitor, target="/lti/launch", headers=None):
        """What the site asks this platform for."""
        response = visitor.request("POST", "/lti/login", urllib.parse.urlencode(self.login_fields(target=target)),
                                   headers)
        address, _, query = response.location.partition("?")
        asked = fields_of(query)
        assert address == self.url + "/auth"
        assert {"scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none",
                "client_id": self.client_id, "redirect_uri": self.site.url + "/lti/launch", "login_hint": "hint",
                "lti_message_hint": "a+b c"}.items() <= asked.items()
        return asked

    def finish(self, visitor, state, token):
        """As a browser posts from another site: without its cookies, which it sends again where that leads."""
        poster = CookieVisitor(self.site)
        response = poster.request("POST", "/lti/launch", urllib.parse.urlencode({"state": state, "id_token": token}))
        assert not poster.cookies
        visitor.landing = visitor.get(response.location) if response.status == 303 else response
        return visitor

    def launch(self, subject, *arguments, sign=None, **keywords):
        visitor = CookieVisitor(self.site)
        asked = self.begin(visitor)
        claims = self.launch_claims(asked["nonce"], subject, *arguments, **keywords)
        return self.finish(visitor, asked["state"], (sign or self.sign)(claims))

    def read_from_site(self, token, audience):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(self.site.url + "/lti/keys") as response:
            keys = jwt.PyJWKSet.from_json(response.read())
        key = keys[jwt.get_unverified_header(token)["kid"]].key
        return jwt.decode(token, key, ["RS256"], audience=audience, issuer=self.client_id,
                          options={"require": ["exp", "iat"]})

    def score(self, subject, column="week"):
        return self.cells.get((column, subject), [{}])[0].get("scoreGiven")

    def answer(self, request):
        parts = request.path.split("/")[1:]
        if len(parts) == 1:
            return getattr(self, "answer_" + parts[0], lambda request: (404,))(request)
        scope = {"members": ROSTER_SCOPE, "columns": GRADE_SCOPE + "lineitem", "scores": GRADE_SCOPE + "score",
                 "results": GRADE_SCOPE + "result.readonly"}[parts[-1]]
        if scope not in self.tokens.get(request.headers["Authorization"], []):
            return 401, {"error": "invalid_token"}
        return getattr(self, "answer_" + parts[-1])(request, parts[-2])

    def answer_keys(self, request):
        return 200, self.key_set()

    def answer_token(self, request):
        claims = self.read_from_site(request.form["client_assertion"], self.audience)
        assert claims["sub"] == self.client_id and claims["jti"] not in self.assertions
        assert request.form["grant_type"] == "client_credentials"
        self.assertions.add(claims["jti"])
        token = secrets.token_hex()
        self.tokens["Bearer " + token] = request.form["scope"].split()
        return 200, {"access_token": token, "token_type": "Bearer", "expires_in": 3600}

    def answer_members(self, request, context):
        assert request.headers["Accept"] == "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
        end = int(request.query.get("from", 0)) + 50
        link = self.next_page or f"{self.url}{request.path}?from={end}"
        headers = {"Link": f'<{self.url}/first>; rel="first", <{link}>; rel="next"'} if end < len(self.members) else {}
        return 200, {"context": {"id": context}, "members": self.members[end - 50:end]}, headers

    def answer_columns(self, request, context):
        if request.method == "GET":
            return 200, self.columns
        self.columns.append({**json.loads(request.body), "id": f"{self.url}{request.path}/made?type=1"})
        return 201, self.columns[-1]

    def answer_scores(self, request, column):
        assert request.headers["Content-Type"] == "application/vnd.ims.lis.v1.score+json"
        assert request.query == {"type": "1"}
        score = json.loads(request.body)
        cell = column, score["userId"]
        if cell in self.cells and self.cells[cell][1] >= int(datetime.fromisoformat(score["timestamp"]).timestamp()):
            return self.too_old
        self.cells[cell] = score, int(time.time() + self.clock_lead)
        self.scores.append(score)
        return 200, ""

    def answer_results(self, request, column):
        return 200, [{"userId": subject, "resultScore": score.get("scoreGiven"),
                      "resultMaximum": score.get("scoreMaximum")}
                     for (its_column, subject), (score, _) in self.cells.items() if its_column == column]

    def answer_configuration(self, request):
        return 200, {"issuer": self.url, "authorization_endpoint": self.url + "/auth", "jwks_uri": self.url + "/keys",
                     "token_endpoint": self.url + "/token", "registration_endpoint": self.url + "/register",
                     "authorization_server": self.audience}

    def answer_register(self, request):
        if request.headers["Authorization"] != "Bearer sample-token":
            return 401, {"error": "invalid_token"}
        self.registered = json.loads(request.body)
        return 200, {"client_id": self.client_id, SPEC + "lti-tool-configuration": {"deployment_id": "d1"}}

    # For a real browser. The hint is the subject, and only a teacher links.
    def answer_page(self, request):
        return 200, f'<iframe src="/start?who={request.query["who"]}" width="900" height="600"></iframe>'

    def answer_start(self, request):
        who = request.query["who"]
        target = "/lti/launch?choose=assignment" if who == "teacher" else "/lti/launch"
        return 200, posting_page(self.site.url + "/lti/login", **self.login_fields(who, target))

    def answer_auth(self, request):
        who = request.query["login_hint"]
        claims = self.launch_claims(request.query["nonce"], who, INSTRUCTOR if who == "teacher" else LEARNER,
                                    deep=who == "teacher")
        return 200, posting_page(request.query["redirect_uri"], state=request.query["state"],
                                 id_token=self.sign(claims))

    def answer_return(self, request):
        self.links += self.read_from_site(request.form["JWT"], self.url)[DEEP + "content_items"]
        return 200, "Linked"


class PlatformTest(SiteTest):
    """A site with two assignments, an instructor with a password, and a platform that is not registered yet."""

    def setUp(self):
        self.site = self.new_site()
        self.site.write("course.yaml", COURSE)
        self.site.start()
        self.platform = self.new_platform()
        self.owner = CookieVisitor(self.site)
        self.owner.sign_in("owner", self.site.add_user("owner", "--role", "instructor")["password"])

    def new_platform(self):
        platform = Platform(self.site)
        self.addCleanup(platform.close)
        return platform

    def assert_refused(self, visitor, why, status=403):
        self.assertRegex(visitor.landing.prose, why)
        self.assertEqual((visitor.landing.status, visitor.who()), (status, None))

    def shows(self, text, path="/platforms"):
        return eventually(lambda: text in self.owner.get(path).prose)
