import {
  DirectiveLocation,
  GraphQLBoolean,
  GraphQLDirective,
  GraphQLEnumType,
  GraphQLNonNull,
  GraphQLString,
} from 'graphql';
import { Directive } from 'type-graphql';
import type { Role } from '../actor.ts';
import type { ApiScope, SharedScope, Surface } from '../rest/surface.ts';

/** The least that a person must be. */
export type Audience = 'anyone' | 'signed_in' | Role | 'operator';
export type Mask = 'name' | 'email' | 'phone' | 'document' | 'text';

/** The arguments of `@scope`, as the guard reads them back from the schema. */
export interface AccessRule {
  role?: Audience;
  surface?: string;
  key?: string;
  reveals?: string;
  duringMaintenance?: boolean;
  inherited?: boolean;
}

export interface PiiRule {
  mask: Mask;
  of: string;
  by?: string;
}

function enumType(name: string, values: string[]): GraphQLEnumType {
  const entries = values.map((value) => [value.toUpperCase(), { value }] as const);
  return new GraphQLEnumType({ name, values: Object.fromEntries(entries) });
}

export const scopeDirective = new GraphQLDirective({
  name: 'scope',
  description: 'Who may use a field, or give an argument. Whoever is not named is refused.',
  locations: [DirectiveLocation.FIELD_DEFINITION, DirectiveLocation.ARGUMENT_DEFINITION],
  args: {
    role: {
      type: enumType('Audience', ['anyone', 'signed_in', 'viewer', 'staff', 'owner', 'operator']),
      description: 'The least that a person must be.',
    },
    surface: {
      type: GraphQLString,
      description: 'The REST surface whose keys are admitted. Without it, any that has the scope.',
    },
    key: { type: GraphQLString, description: 'The scope that such a key needs.' },
    reveals: {
      type: GraphQLString,
      description: 'Giving the argument unmasks the `@pii` of this kind of person below the field.',
    },
    duringMaintenance: {
      type: GraphQLBoolean,
      description: 'The mutation also runs while the platform is under maintenance.',
    },
    inherited: {
      type: GraphQLBoolean,
      description: 'Whoever has the object may have this field, like its stored properties.',
    },
  },
});

export const piiDirective = new GraphQLDirective({
  name: 'pii',
  description: 'Personal data. Masked unless an argument above reveals it, which is logged.',
  locations: [DirectiveLocation.FIELD_DEFINITION],
  args: {
    mask: {
      type: new GraphQLNonNull(enumType('Mask', ['name', 'email', 'phone', 'document', 'text'])),
    },
    of: { type: new GraphQLNonNull(GraphQLString), description: 'The kind of person.' },
    by: {
      type: GraphQLString,
      description: "The property with the person's id, if not `personId`.",
    },
  },
});

export const confinedDirective = new GraphQLDirective({
  name: 'confined',
  description:
    "A minor's data, or free text that could hold it. Only signed-in members get it: no key or link does, whatever else admits them.",
  locations: [DirectiveLocation.FIELD_DEFINITION],
});

export function Confined(): PropertyDecorator {
  return Directive('@confined');
}

interface ScopeOptions {
  role?: Audience;
  /** Admits keys that have this scope. */
  key?: ApiScope | SharedScope;
  /** Admits every key of this surface. */
  anyKeyOf?: Surface;
  reveals?: string;
  duringMaintenance?: true;
}

export function Scope(options: ScopeOptions): MethodDecorator & PropertyDecorator {
  const { role, key, anyKeyOf, reveals, duringMaintenance } = options;
  const surface = key && 'surface' in key ? key.surface : anyKeyOf;
  const args = [
    role && `role: ${role.toUpperCase()}`,
    surface && `surface: "${surface.name}"`,
    key && `key: "${key.name}"`,
    reveals && `reveals: "${reveals}"`,
    duringMaintenance && 'duringMaintenance: true',
  ];
  return Directive(`@scope(${args.filter(Boolean).join(', ')})`);
}

/** The rule of a computed field that tells no more than its object does. */
export function SameScope(): MethodDecorator & PropertyDecorator {
  return Directive('@scope(inherited: true)');
}

export interface PiiOptions<By extends string = string> {
  /** The kind of person. */
  of: string;
  /** The property that holds the person's id, if not `personId`. */
  by?: By;
  /** Null for a value that is erased and reported, but hidden from nobody who may read its row. */
  mask: Mask | null;
  /** What erasure leaves. By default that is null, or `[erased]` in a text that is required. */
  erasedTo?: string | boolean;
  /** Its name in reports and exports, if not the property's. */
  as?: string;
  /** It is made from other personal columns, so reports leave it out. */
  isDerived?: true;
  /** Exports leave it out. Otherwise they show each masked column of the rows that they list. */
  isNotExported?: true;
  /** Only exports mask it: its GraphQL field is `@confined` instead. */
  isConfinedInstead?: true;
}

export interface PiiMark extends PiiOptions {
  prototype: object;
  property: string;
}

/** Every `@Pii`, in the order of declaration. */
export const piiMarks: PiiMark[] = [];

/**
 * Marks personal data. A GraphQL field is then masked; a stored column is erased with the person,
 * listed in their access report and masked in exports. What is two people's is marked for each.
 */
export function Pii<By extends string = 'personId'>(
  options: PiiOptions<By>,
): (prototype: Record<NoInfer<By>, string | null>, property: string) => void {
  return (prototype, property) => {
    piiMarks.push({ ...options, prototype, property });
    const { mask, of, by, isConfinedInstead } = options;
    if (!mask || isConfinedInstead) return;
    const args = [`mask: ${mask.toUpperCase()}`, `of: "${of}"`, by && `by: "${by}"`];
    Directive(`@pii(${args.filter(Boolean).join(', ')})`)(prototype, property);
  };
}
