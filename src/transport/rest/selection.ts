import type {
  DocumentNode,
  FragmentDefinitionNode,
  GraphQLField,
  GraphQLObjectType,
  SelectionSetNode,
} from 'graphql';
import { getNamedType, isObjectType, Kind } from 'graphql';
import { present } from '../../kernel/collections.ts';
import { isConfined } from '../graphql/guards.ts';

/** A selected field with its definition, and with fragments written out. */
export interface Selected {
  /** Its name in the reply. */
  key: string;
  field: GraphQLField<unknown, unknown>;
  children: Selected[];
  /** Set when the children are exactly one fragment. */
  fragmentName: string | undefined;
}

export function selectedFields(
  document: DocumentNode,
  parent: GraphQLObjectType,
  set: SelectionSetNode,
): Selected[] {
  return set.selections.flatMap((selection): Selected[] => {
    if (selection.kind === Kind.INLINE_FRAGMENT)
      return selectedFields(document, parent, selection.selectionSet);
    if (selection.kind === Kind.FRAGMENT_SPREAD) {
      return selectedFields(
        document,
        parent,
        fragmentNamed(document, selection.name.value).selectionSet,
      );
    }
    const field = present(parent.getFields()[selection.name.value]);
    if (isConfined(field))
      throw new Error(`${parent.name}.${field.name} is @confined, so no route may select it.`);
    const type = getNamedType(field.type);
    const below = selection.selectionSet;
    const only = below?.selections.length === 1 ? below.selections[0] : undefined;
    return [
      {
        key: (selection.alias ?? selection.name).value,
        field,
        children: below && isObjectType(type) ? selectedFields(document, type, below) : [],
        fragmentName: only?.kind === Kind.FRAGMENT_SPREAD ? only.name.value : undefined,
      },
    ];
  });
}

/** The fields along a path of field names, such as `reserveNumbers.order`. */
export function followPath(fields: Selected[], path: string): Selected[] {
  let level = fields;
  return path.split('.').map((name) => {
    const step = present(level.find(({ field }) => field.name === name));
    level = step.children;
    return step;
  });
}

function fragmentNamed(document: DocumentNode, name: string): FragmentDefinitionNode {
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  return present(fragments.find((fragment) => fragment.name.value === name));
}
