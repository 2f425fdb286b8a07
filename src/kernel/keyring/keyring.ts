import { createHmac, randomBytes, scryptSync } from 'node:crypto';
import { getOrCreate, present } from '../collections.ts';
import type { Database } from '../database/database.ts';
import { sql } from '../database/sql.ts';
import { SetupError } from '../errors.ts';
import { randomToken } from '../ids.ts';
import { decrypt, encrypt } from './cipher.ts';
import { DataKey } from './data-key.entity.ts';

const PURPOSES = ['digests', 'cursors', 'encryption'] as const;
type Purpose = (typeof PURPOSES)[number];

interface Key {
  purpose: string;
  version: number;
  bytes: Buffer;
}

/** The unwrapped data keys, and the only code that uses them. */
export class Keyring {
  /** Newest first. */
  readonly #keys: Key[];

  private constructor(keys: Key[]) {
    this.#keys = keys;
  }

  /** Creates the keys on first use. Call it under the start-up lock. */
  static async open(db: Database, secret: string): Promise<Keyring> {
    const wrappingKeys = new Map<string, Buffer>();
    const wrappingKey = (salt: string): Buffer =>
      getOrCreate(wrappingKeys, salt, () => scryptSync(secret, salt, 32));

    let stored = await db.select(DataKey, sql`order by version desc`);
    if (stored.length === 0) {
      const salt = randomToken();
      stored = PURPOSES.map((purpose) => {
        const wrapped = encrypt(wrappingKey(salt), randomBytes(32), purpose);
        return { purpose, version: 1, salt, wrapped };
      });
      await db.insert(DataKey, stored);
    }

    try {
      const keys = stored.map(({ purpose, version, salt, wrapped }) => {
        return { purpose, version, bytes: decrypt(wrappingKey(salt), wrapped, purpose) };
      });
      return new Keyring(keys);
    } catch {
      throw new SetupError('KERMES_SECRET is not the secret that this database was set up with.');
    }
  }

  /** The HMAC-SHA256 under which a key, token or request is stored and looked up. */
  digest(text: string): string {
    return createHmac('sha256', this.#key('digests').bytes).update(text).digest('base64url');
  }

  /** A 132-bit signature of 22 characters. */
  signCursor(text: string): string {
    const hmac = createHmac('sha256', this.#key('cursors').bytes).update(text);
    return hmac.digest('base64url').slice(0, 22);
  }

  seal(plain: string, owner: string): string {
    const { version, bytes } = this.#key('encryption');
    return `${version}.${encrypt(bytes, Buffer.from(plain), owner)}`;
  }

  unseal(sealed: string, owner: string): string {
    const [version, encrypted = ''] = sealed.split('.');
    return decrypt(this.#key('encryption', Number(version)).bytes, encrypted, owner).toString();
  }

  #key(purpose: Purpose, version?: number): Key {
    const matches = (key: Key): boolean =>
      key.purpose === purpose && (version === undefined || key.version === version);
    return present(this.#keys.find(matches));
  }
}
