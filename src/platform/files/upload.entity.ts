import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Column, nullable } from '../../kernel/database/columns.ts';
import { TenantOwned } from '../../kernel/database/tenant-owned.ts';
import { BelongsToTenant } from '../tenants/belongs-to-tenant.ts';

@Entity({ tableName: 'uploads' })
@BelongsToTenant()
@Index({ properties: ['createdAt'], where: 'image_type is null' })
export class Upload extends TenantOwned {
  @Column.bytes()
  content!: Buffer;

  /** Set once it is in use as a public image. Any other upload is deleted after a day. */
  @Column.text(nullable)
  imageType!: string | null;
}
