import type { Mask } from '../../kernel/access/directives.ts';
import type { EntityClass } from '../../kernel/database/database.ts';
import type { Disclosure } from '../privacy/disclosures.ts';
import { masks } from '../privacy/masks.ts';
import type { PersonalColumn } from '../privacy/personal-columns.ts';
import { personalColumnsOf } from '../privacy/personal-columns.ts';
import type { Cell } from '../spreadsheets/write-csv.ts';

/** Which kinds of people one batch of an export may show in full, and whom it has shown. */
export interface Exposure {
  revealed: string[];
  disclosures: Map<string, Disclosure>;
}

interface PersonalCells<Row> {
  headings: string[];
  /** Empty cells where there is no row. */
  of(row: Row | undefined, exposure: Exposure): Cell[];
}

type MaskedColumn = PersonalColumn & { mask: Mask };

/** An entity's masked columns, for a file. With a `role`, they are headed `payer`, `payer_email`… */
export function personalCells<Row extends object>(
  entity: EntityClass<Row>,
  role?: string,
): PersonalCells<Row> {
  const masked = personalColumnsOf(entity).filter(
    (column): column is MaskedColumn => column.mask !== null && !column.isNotExported,
  );
  const columns = [...Map.groupBy(masked, ({ name }) => name)];
  return {
    headings: columns.map(([name]) => headingOf(name, role)),
    of: (row, exposure) => columns.map(([, marks]) => (row ? cellOf(row, marks, exposure) : null)),
  };
}

function headingOf(name: string, role: string | undefined): string {
  if (!role) return name;
  return name === 'name' ? role : `${role}_${name}`;
}

/** A column that is marked for two kinds of people is in full only if both are revealed. */
function cellOf(row: object, marks: MaskedColumn[], { revealed, disclosures }: Exposure): Cell {
  let text: string | null = null;
  for (const { property, of, mask } of marks) {
    text = textAt(row, property);
    if (!revealed.includes(of)) return text && masks[mask](text);
  }
  for (const { of, by } of marks) {
    const personId = textAt(row, by);
    if (personId) disclosures.set(personId, { personKind: of, personId, via: 'export' });
  }
  return text;
}

function textAt(row: object, property: string): string | null {
  const value: unknown = Reflect.get(row, property);
  if (value === null || value === undefined) return null;
  return typeof value === 'string' ? value : JSON.stringify(value);
}
