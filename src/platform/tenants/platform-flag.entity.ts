import { Entity } from '@mikro-orm/decorators/legacy';
import { Column } from '../../kernel/database/columns.ts';

/** A switch for the whole platform. It is on while its row exists. */
@Entity({ tableName: 'platform_flags' })
export class PlatformFlag {
  @Column.text({ primary: true })
  name!: string;
}
