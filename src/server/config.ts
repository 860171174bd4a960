export const DEFAULT_PORT = 4173;
const BCRYPT_ROUNDS = 12;
const REQUESTS_A_MINUTE = 3000;
const LEAST_SECRET_LENGTH = 16;

export interface Config {
  /** The address to listen on. */
  host: string;
  /** 0 takes any free one. */
  port: number;
  /** The built app, or null to serve the API alone. */
  appFolder: string | null;
  /** `sqlite:PATH` or `postgres://…`. */
  databaseUrl: string;
  /** Signs tokens. If it is null, a random one is made and kept in the database. */
  secretKey: string | null;
  /** The contents of the two PEM files. */
  tls: { cert: string | Buffer; key: string | Buffer } | null;
  /** The addresses or CIDR ranges of HTTPS proxies. With any, no caller counts as being at this machine. */
  trustedProxies: string[];
  /** Host names besides IP addresses, localhost, this machine's name and those on the certificate. */
  allowedHosts: string[];
  /** Other origins whose pages may call the API. */
  corsOrigins: string[];
  openRegistration: boolean;
  /** The outside source of questions. */
  externalQuestions: { url: string; key: string | null } | null;
  /** Takes one line of JSON at a time. */
  log: { write(line: string): void } | null;
  bcryptRounds: number;
  /** For one account, or for the callers at one address who have no token. */
  requestsAMinute: number;
  /** Milliseconds since 1970. */
  now(): number;
}

/** A mistake in how the server was set up. Its message is for whoever runs it. */
export class ConfigError extends Error {}

function webAddress(variable: string, text: string): URL {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text) || text.includes('*'))
    throw new ConfigError(`${variable} takes whole addresses, such as https://school.example`);
  return new URL(text);
}

/** The defaults, with the five environment variables applied. `databaseUrl` stands in for DATABASE_URL. */
export function configFrom(environment: Record<string, string | undefined>, databaseUrl: string): Config {
  const read = (variable: string): string | null => environment[variable]?.trim() || null;
  const secretKey = read('SECRET_KEY');
  if (secretKey !== null && (secretKey.length < LEAST_SECRET_LENGTH || /^<.*>$/.test(secretKey)))
    throw new ConfigError(
      `SECRET_KEY needs at least ${LEAST_SECRET_LENGTH} random characters. Leave it unset to have one made`,
    );
  const external = read('EXTERNAL_QUESTION_API_URL');
  return {
    host: '127.0.0.1',
    port: DEFAULT_PORT,
    appFolder: null,
    databaseUrl: read('DATABASE_URL') ?? databaseUrl,
    secretKey,
    tls: null,
    trustedProxies: [],
    allowedHosts: [],
    corsOrigins: (read('CORS_ORIGINS')?.match(/[^\s,]+/g) ?? []).map(
      (origin) => webAddress('CORS_ORIGINS', origin).origin,
    ),
    openRegistration: false,
    externalQuestions: external
      ? {
          url: webAddress('EXTERNAL_QUESTION_API_URL', external).href,
          key: read('EXTERNAL_QUESTION_API_KEY'),
        }
      : null,
    log: null,
    bcryptRounds: BCRYPT_ROUNDS,
    requestsAMinute: REQUESTS_A_MINUTE,
    now: Date.now,
  };
}
