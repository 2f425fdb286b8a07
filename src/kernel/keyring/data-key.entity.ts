import { Entity } from '@mikro-orm/decorators/legacy';
import { Column } from '../database/columns.ts';

/** A random key, wrapped with `KERMES_SECRET` so that the secret can change while the key stays. */
@Entity({ tableName: 'data_keys' })
export class DataKey {
  @Column.text({ primary: true })
  purpose!: string;

  @Column.integer({ primary: true, autoincrement: false })
  version!: number;

  @Column.text()
  salt!: string;

  @Column.text()
  wrapped!: string;
}
