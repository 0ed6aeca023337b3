"""An OpenID provider that says whatever a test wants."""

import base64
import hashlib
import secrets
import urllib.parse

from counterpart import Counterpart, base64url, fields_of

SECRET = "sample secret: +/%"


class Provider(Counterpart):
    def __init__(self):
        super().__init__()
        self.grants = {}
        self.user_info = None
        self.configuration = {"issuer": self.url, "authorization_endpoint": self.url + "/authorize?tenant=1",
                              "token_endpoint": self.url + "/token", "jwks_uri": self.url + "/keys",
                              "userinfo_endpoint": self.url + "/me"}

    def authorize(self, location, sign=None, **claims):
        """Where the browser comes back to."""
        asked = fields_of(urllib.parse.urlsplit(location).query)
        assert (asked["tenant"], asked["response_type"], asked["code_challenge_method"]) == ("1", "code", "S256")
        code = secrets.token_urlsafe()
        self.grants[code] = asked, (sign or self.sign)(self.claims(asked["nonce"], **claims)), claims["sub"]
        return "/oidc/callback?" + urllib.parse.urlencode({"code": code, "state": asked["state"]})

    def answer(self, request):
        if request.path == "/.well-known/openid-configuration":
            return 200, self.configuration
        if request.path == "/keys":
            return 200, self.key_set()
        if request.path == "/me":
            return 200, self.user_info or {"sub": request.headers["Authorization"].removeprefix("Bearer ")}
        if "client_secret_post" in self.configuration.get("token_endpoint_auth_methods_supported", []):
            client = [request.form.get("client_id"), request.form.get("client_secret")]
        else:
            pair = base64.b64decode(request.headers["Authorization"].removeprefix("Basic ")).decode()
            client = [urllib.parse.unquote_plus(part) for part in pair.split(":")]
        asked, token, subject = self.grants.pop(request.form["code"], ({}, "", ""))
        challenge = base64url(hashlib.sha256(request.form["code_verifier"].encode()).digest())
        if client != [self.client_id, SECRET] or (asked.get("code_challenge"), asked.get("redirect_uri")) != (
                challenge, request.form["redirect_uri"]):
            return 400, {"error": "invalid_grant"}
        return 200, {"id_token": token, "access_token": subject, "token_type": "Bearer"}
