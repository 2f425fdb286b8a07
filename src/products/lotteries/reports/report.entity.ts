import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ID, ObjectType } from 'type-graphql';
import { Column } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { Wallet } from '../wallets/wallet.entity.ts';

export const ReportStatus = defineEnum('ReportStatus', ['running', 'ready', 'failed']);
export type ReportStatus = Enum<typeof ReportStatus>;

@Entity({ tableName: 'lottery_reports' })
@Index({ properties: ['walletId', 'createdAt', 'id'] })
@Index({ properties: ['createdAt'] })
@ObjectType({
  simpleResolvers: true,
  description:
    "A CSV file of what each of a wallet's games has cost and won. It is kept for 30 days.",
})
export class WalletReport extends TenantOwned {
  @Field(() => ID)
  @References(() => Wallet)
  walletId!: string;

  @Field(() => ReportStatus)
  @Column.oneOf(ReportStatus)
  status!: ReportStatus;
}

/** A report is written and downloaded a part at a time, so that memory stays the same at any size. */
@Entity({ tableName: 'lottery_report_parts' })
export class ReportPart {
  @References(() => WalletReport, { primary: true, onDelete: 'cascade' })
  reportId!: string;

  @Column.integer({ primary: true, autoincrement: false })
  position!: number;

  @Column.uuid()
  tenantId!: string;

  @Column.text()
  content!: string;
}

export interface RequestedReport {
  report: WalletReport;
  wallet: Wallet;
}

export function aboutWalletReport({ report, wallet }: RequestedReport): Subject {
  return { type: 'WalletReport', id: report.id, name: wallet.name };
}
