import { createHmac } from 'node:crypto';
import { present } from '../collections.ts';
import type { Database } from '../database/database.ts';
import { decrypt, encrypt } from './cipher.ts';
import type { Key, Purpose } from './stored-keys.ts';
import { openKeys } from './stored-keys.ts';

/** The unwrapped data keys, and the only code that uses them. */
export class Keyring {
  /** Newest first. */
  readonly #keys: Key[];

  private constructor(keys: Key[]) {
    this.#keys = keys;
  }

  /** Call it under the start-up lock. */
  static async open(db: Database, secret: string, previousSecret?: string): Promise<Keyring> {
    return new Keyring(await openKeys(db, secret, previousSecret));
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
