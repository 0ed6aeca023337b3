"""What the stand-ins for a provider and a platform share: a server on loopback that signs tokens, and misbehaves."""

import base64
import functools
import hashlib
import hmac
import http.server
import json
import threading
import time
import urllib.parse
from types import SimpleNamespace

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

HANG, FLOOD, DROP = "hang", "flood", "drop"
ABSENT = object()


@functools.cache
def rsa_key(name, bits=2048):
    return rsa.generate_private_key(65537, bits)


def base64url(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def fields_of(query):
    return dict(urllib.parse.parse_qsl(query))


class Handler(http.server.BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_GET(self):
        owner = self.server.owner
        path, _, query = self.path.partition("?")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        request = SimpleNamespace(method=self.command, path=path, query=fields_of(query), body=body,
                                  form=fields_of(body), headers=self.headers)
        owner.requests.append(request)
        trouble = next((what for end, what in list(owner.trouble.items()) if path.endswith(end)), None)
        if trouble == HANG:
            owner.closing.wait(60)
        elif trouble == FLOOD:
            self.reply(200, " " * (17 << 20) + "{}")
        elif trouble == DROP:
            owner.answer(request)
        else:
            self.reply(*(trouble or owner.answer(request)))

    do_POST = do_GET

    def reply(self, status, body="", headers=None):
        is_text = isinstance(body, str)
        data = (body if is_text else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "text/html" if is_text else "application/json",
                            "Content-Length": len(data), **(headers or {})}.items():
            self.send_header(name, value)
        try:
            self.end_headers()
            self.wfile.write(data)
        except ConnectionError:
            pass


class Counterpart:
    client_id = "sample-client"

    def __init__(self, host="127.0.0.1"):
        self.requests = []
        # By the end of a path: HANG, FLOOD, DROP (act, but give no answer), or the arguments of `reply`.
        self.trouble = {}
        self.closing = threading.Event()
        self.keys = {"first": rsa_key("first")}
        self.server = http.server.ThreadingHTTPServer((host, 0), Handler)
        self.server.owner = self
        self.url = f"http://{host}:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self.closing.set()
        self.server.shutdown()
        self.server.server_close()

    def asked(self, end):
        return [request for request in self.requests if request.path.endswith(end)]

    def key_set(self):
        return {"keys": [{**json.loads(jwt.algorithms.RSAAlgorithm.to_jwk(key.public_key())), "kid": name}
                         for name, key in self.keys.items()]}

    def claims(self, nonce, **more):
        now = int(time.time())
        return {"iss": self.url, "aud": self.client_id, "iat": now, "exp": now + 600, "nonce": nonce, **more}

    def sign(self, claims, key=None, algorithm="RS256", **header):
        name = list(self.keys)[-1]
        present = {claim: value for claim, value in claims.items() if value is not ABSENT}
        return jwt.encode(present, key or self.keys[name], algorithm, {"kid": name, **header})

    def forgeries(self):
        """Ways to make a token that must be refused, from good claims, each with a word of the refusal."""
        def unsigned(claims, algorithm):
            parts = [{"alg": algorithm, "kid": "first"}, claims]
            return ".".join(base64url(json.dumps(part).encode()) for part in parts)

        def with_public_key_as_secret(claims):
            text = unsigned(claims, "HS256")
            secret = self.keys["first"].public_key().public_bytes(serialization.Encoding.PEM,
                                                                  serialization.PublicFormat.SubjectPublicKeyInfo)
            return text + "." + base64url(hmac.digest(secret, text.encode(), hashlib.sha256))

        def with_other_payload(claims):
            return unsigned(claims, "RS256") + "." + self.sign({**claims, "sub": "other"}).split(".")[2]

        def changed(**changes):
            return lambda claims: self.sign({**claims, **changes})

        other = rsa_key("other")
        own_key = json.loads(jwt.algorithms.RSAAlgorithm.to_jwk(other.public_key()))
        now = int(time.time())
        return [("signature", lambda claims: self.sign(claims, other)),
                ("signature", lambda claims: self.sign(claims, other, kid="own", jwk=own_key, jku=self.url + "/own")),
                ("signature", with_other_payload),
                ("algorithm|not a signed", lambda claims: unsigned(claims, "none") + "."),
                ("algorithm", lambda claims: unsigned(claims, "none") + ".AAAA"),
                ("algorithm", with_public_key_as_secret),
                ("extension", lambda claims: self.sign(claims, crit=["sample"], sample=1)),
                ("not a signed", lambda claims: "nonsense"),
                ("not a signed", lambda claims: "A=AA" + self.sign(claims)),
                ("not a signed", lambda claims: self.sign(claims).replace(".", ".A=AA")),
                ("issuer", changed(iss=self.url + "/other")),
                ("audience", changed(aud="other")),
                ("audience", changed(aud=ABSENT)),
                ("audience", changed(aud=[self.client_id, "other"])),
                ("audience", changed(azp="other")),
                ("expired", changed(iat=now - 600, exp=now - 60)),
                ("when it expires", changed(exp=ABSENT)),
                ("when it expires", changed(exp="never")),
                ("not valid yet", changed(iat=now + 3000, exp=now + 3600)),
                ("not valid yet", changed(nbf=now + 3000)),
                ("nonce", changed(nonce="other")),
                ("nonce", changed(nonce=ABSENT)),
                ("subject", changed(sub=ABSENT))]
