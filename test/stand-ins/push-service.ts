import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

const derive = (key: Buffer, salt: Buffer, info: Buffer | string, length: number) =>
  Buffer.from(hkdfSync("sha256", key, salt, info, length));

/** RFC 8292: the token is for this service, and is signed with the key that the browser subscribed with. */
function isSigned(authorization: string, publicKey: string, origin: string): boolean {
  const [, head, claims = "", signature = "", sent] = authorization.match(/^vapid t=(.+)\.(.+)\.(.+), ?k=(.+)$/) ?? [];
  if (sent !== publicKey) return false;
  const point = Buffer.from(publicKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  return (
    JSON.parse(Buffer.from(claims, "base64url").toString()).aud === origin &&
    verify("sha256", signed, { key, dsaEncoding: "ieee-p1363" }, Buffer.from(signature, "base64url"))
  );
}

function newPhone(endpoint: string, publicKey: string) {
  const pair = createECDH("prime256v1");
  const [own, auth] = [pair.generateKeys(), randomBytes(16)];
  return {
    publicKey,
    subscription: { endpoint, keys: { p256dh: own.toString("base64url"), auth: auth.toString("base64url") } },
    /** What the service answers. With `drop` it keeps the push, and the line drops before the answer. */
    answer: 201 as number | "drop",
    requests: 0,
    shown: [] as { text: string; path: string }[],
    /** RFC 8291, as a browser does it. */
    decrypt(body: Buffer) {
      const [salt, theirs, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
      const secret = derive(
        pair.computeSecret(theirs),
        auth,
        Buffer.concat([Buffer.from("WebPush: info\0"), own, theirs]),
        32,
      );
      const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
      const decipher = createDecipheriv("aes-128-gcm", key, derive(secret, salt, "Content-Encoding: nonce\0", 12));
      decipher.setAuthTag(sealed.subarray(-16));
      const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
      return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
    },
  };
}

/** A push service on loopback, with the browsers behind it. */
export async function startPushService() {
  const phones: ReturnType<typeof newPhone>[] = [];
  const server = createServer(async (request, response) => {
    const phone = phones[Number(request.url?.slice(1))];
    const body = await buffer(request);
    if (!phone) return response.writeHead(404).end();
    phone.requests++;
    if (!request.headers.ttl) return response.writeHead(400).end();
    if (!isSigned(request.headers.authorization ?? "", phone.publicKey, url)) return response.writeHead(403).end();
    if (phone.answer === 201 || phone.answer === "drop") phone.shown.push(phone.decrypt(body));
    return phone.answer === "drop" ? request.socket.destroy() : response.writeHead(phone.answer).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    subscribe(publicKey: string) {
      const phone = newPhone(`${url}/${phones.length}`, publicKey);
      phones.push(phone);
      return phone;
    },
    stop() {
      server.close().closeAllConnections();
    },
  };
}
