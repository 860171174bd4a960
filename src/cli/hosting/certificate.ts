import { createPrivateKey, X509Certificate } from 'node:crypto';
import { createSecureContext } from 'node:tls';
import { Failure } from '../failure.ts';
import { readUserFile, UnreadableFile } from '../user-file.ts';

const MOST_BYTES = 1_000_000;

function readPem<Parsed>(path: string, kind: string, parse: (pem: string) => Parsed): [string, Parsed] {
  try {
    const pem = new TextDecoder().decode(readUserFile(path, MOST_BYTES) ?? new Uint8Array());
    return [pem, parse(pem)];
  } catch (error) {
    const reason = error instanceof UnreadableFile ? error.message : `This is not ${kind}.`;
    throw new Failure(`${path}: ${reason}`, { cause: error });
  }
}

/** Reads a certificate and its key, and makes sure that they can serve HTTPS. */
export function readCertificate(certFile: string, keyFile: string): { cert: string; key: string } {
  const [cert, certificate] = readPem(
    certFile,
    'a certificate in PEM form',
    (pem) => new X509Certificate(pem),
  );
  const [key, secret] = readPem(keyFile, 'a private key in PEM form with no passphrase', createPrivateKey);
  if (!certificate.checkPrivateKey(secret)) throw new Failure(`${keyFile} is not the key of ${certFile}.`);
  try {
    createSecureContext({ cert, key });
  } catch (error) {
    throw new Failure(`${certFile} cannot be used for HTTPS: ${(error as Error).message}`, { cause: error });
  }
  if (Date.parse(certificate.validTo) < Date.now())
    console.error(
      `fortune-hunter: ${certFile} expired on ${certificate.validTo}, so browsers will refuse it.`,
    );
  return { cert, key };
}
