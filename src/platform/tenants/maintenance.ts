import type { Context, Transaction } from '../../kernel/context.ts';
import { PlatformFlag } from './platform-flag.entity.ts';
const FLAG = { name: 'maintenance' };

export async function setMaintenance({ db }: Transaction, on: boolean): Promise<void> {
  if (on) {
    const insert = db.kysely({ PlatformFlag }).insertInto('PlatformFlag').values(FLAG);
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
  } else {
    await db.em.nativeDelete(PlatformFlag, FLAG);
  }
}

export async function isUnderMaintenance({ db }: Context): Promise<boolean> {
  return (await db.em.count(PlatformFlag, FLAG)) > 0;
}
