import { randomBytes, scryptSync } from 'node:crypto';
import type { Database } from '../database/database.ts';
import { SetupError } from '../errors.ts';
import { randomToken } from '../ids.ts';
import { decrypt, encrypt } from './cipher.ts';
import { DataKey } from './data-key.entity.ts';

const PURPOSES = ['digests', 'cursors', 'encryption'] as const;
export type Purpose = (typeof PURPOSES)[number];

export interface Key {
  purpose: string;
  version: number;
  bytes: Buffer;
}

/** Newest first. Makes them on first use, and moves them from the previous secret to this one. */
export async function openKeys(
  db: Database,
  secret: string,
  previousSecret?: string,
): Promise<Key[]> {
  const stored = await db.em.findAll(DataKey, { orderBy: { version: 'desc' } });
  if (stored.length === 0) {
    const fresh = PURPOSES.map((purpose) => ({ purpose, version: 1, bytes: randomBytes(32) }));
    return store(db, fresh, secret);
  }
  const keys = unwrap(stored, secret);
  if (keys) return keys;
  const rotated = previousSecret ? unwrap(stored, previousSecret) : null;
  if (rotated) return store(db, rotated, secret);
  throw new SetupError('KERMES_SECRET is not the secret that this database was set up with.');
}

async function store(db: Database, keys: Key[], secret: string): Promise<Key[]> {
  const salt = randomToken();
  const wrappingKey = scryptSync(secret, salt, 32);
  const rows = keys.map(({ purpose, version, bytes }) => {
    return { purpose, version, salt, wrapped: encrypt(wrappingKey, bytes, purpose) };
  });
  await db
    .kysely({ DataKey })
    .insertInto('DataKey')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['purpose', 'version'])
        .doUpdateSet((row) => ({ salt, wrapped: row.ref('excluded.wrapped') })),
    )
    .execute();
  return keys;
}

/** Null if it is another secret. */
function unwrap(stored: DataKey[], secret: string): Key[] | null {
  const wrappingKeys = new Map<string, Buffer>();
  try {
    return stored.map(({ purpose, version, salt, wrapped }) => {
      const wrappingKey = wrappingKeys.getOrInsertComputed(salt, () =>
        scryptSync(secret, salt, 32),
      );
      return { purpose, version, bytes: decrypt(wrappingKey, wrapped, purpose) };
    });
  } catch {
    return null;
  }
}
