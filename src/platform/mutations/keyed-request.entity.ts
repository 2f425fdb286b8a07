import { Entity, Index } from '@mikro-orm/decorators/legacy';
import type { Instant } from '../../kernel/clock.ts';
import { Column, nullable } from '../../kernel/database/columns.ts';

/** A mutation that has acted under an `Idempotency-Key`. */
@Entity({ tableName: 'keyed_requests' })
@Index({ properties: ['expiresAt'] })
@Index({ properties: ['owner'], where: 'sealed_result is not null' })
export class KeyedRequest {
  /** The digest of the owner, the key and the mutation's place in its operation. */
  @Column.text({ primary: true })
  id!: string;

  /** The organization that it acted on; without one, its user or the public. */
  @Column.text()
  owner!: string;

  /** Tells a repeated request from another one under the same key. */
  @Column.text()
  requestDigest!: string;

  /** Null if it held a secret, or may have held someone who has been erased since. */
  @Column.text(nullable)
  sealedResult!: string | null;

  @Column.instant()
  expiresAt!: Instant;
}
