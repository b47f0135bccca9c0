import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export type Certificate = ReturnType<typeof makeCertificate>;

/** A self-signed certificate for the name `localhost`, and so not for the address 127.0.0.1. */
export function makeCertificate() {
  const dir = mkdtempSync(join(tmpdir(), "certificate-"));
  const [certPath, keyPath] = [join(dir, "cert.pem"), join(dir, "key.pem")];
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -addext subjectAltName=DNS:localhost";
  execFileSync("openssl", [...request.split(" "), "-out", certPath, "-keyout", keyPath], { stdio: "pipe" });
  return {
    certPath,
    keyPath,
    cert: readFileSync(certPath),
    key: readFileSync(keyPath),
    remove: () => rmSync(dir, { recursive: true }),
  };
}
