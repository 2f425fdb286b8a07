import { snakeCase } from 'change-case';
import type { GraphQLObjectType, GraphQLSchema } from 'graphql';
import { isObjectType } from 'graphql';
import type { EntityClass } from '../../kernel/database/database.ts';
import type { PersonalColumn } from '../../platform/privacy/personal-columns.ts';
import { personalColumnsOf } from '../../platform/privacy/personal-columns.ts';
import { isConfined, piiRuleOf } from './guards.ts';

/** Throws if the schema's `@pii` and the marks of the stored columns disagree. */
export function checkPersonalData(schema: GraphQLSchema, entities: EntityClass[]): void {
  const columnsOf = new Map(entities.map((entity) => [entity.name, personalColumnsOf(entity)]));
  const everyColumn = [...columnsOf.values()].flat();
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    const own = columnsOf.get(type.name);
    requireStored(type, own ?? everyColumn);
    if (own) requireHidden(type, own);
  }
}

/** A field shows the column that has its name: its entity's own, or else any of that person's. */
function requireStored(type: GraphQLObjectType, candidates: PersonalColumn[]): void {
  for (const field of Object.values(type.getFields())) {
    const rule = piiRuleOf(field);
    if (!rule) continue;
    const columns = candidates.filter(
      ({ of, name, property }) =>
        of === rule.of && (property === field.name || name === snakeCase(field.name)),
    );
    const where = `${type.name}.${field.name}`;
    if (columns.length === 0) {
      throw new Error(
        `${where} has @pii, but no stored ${field.name} is marked as a ${rule.of}'s.`,
      );
    }
    if (columns.some(({ mask }) => mask !== rule.mask)) {
      throw new Error(`${where} has the mask ${rule.mask}, but its stored column has another.`);
    }
  }
}

function requireHidden(type: GraphQLObjectType, columns: PersonalColumn[]): void {
  for (const { property, mask, isConfinedInstead } of columns) {
    const field = type.getFields()[property];
    if (!field || !mask || (isConfinedInstead ? isConfined(field) : piiRuleOf(field))) continue;
    throw new Error(`${type.name}.${property} is stored with a mask, but its field shows it.`);
  }
}
