// Runs oidc-provider on loopback, with its own pages for signing in, which take any name. It prints its issuer, and
// then reads the site's address.
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

const server = createServer().listen(0, "127.0.0.1");
await once(server, "listening");
const issuer = `http://127.0.0.1:${server.address().port}`;
console.log(issuer);
const site = String(await once(process.stdin, "data")).trim();

const algorithm = process.argv[2];
const pair = algorithm === "ES256" ? generateKeyPairSync("ec", { namedCurve: "P-256" })
  : generateKeyPairSync("rsa", { modulusLength: 2048 });
const provider = new Provider(issuer, {
  clients: [{
    client_id: "judge",
    client_secret: process.env.JUDGE_OIDC_SECRET,
    redirect_uris: [`${site}/oidc/callback`],
    id_token_signed_response_alg: algorithm,
  }],
  jwks: { keys: [pair.privateKey.export({ format: "jwk" })] },
  pkce: { required: () => true },
  claims: { email: ["email", "email_verified"], profile: ["name"] },
  findAccount: (context, id) => ({
    accountId: id,
    claims: () => ({ sub: id, name: `Sample ${id}`, email: "ada@example.edu", email_verified: id === "ada" }),
  }),
});
server.on("request", provider.callback());
console.log("ready");
