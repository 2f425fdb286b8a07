import { registerEnumType } from 'type-graphql';

/** The GraphQL enum of products. It is filled from the catalog when the schema is built. */
export const ProductName: Record<string, string> = {};
registerEnumType(ProductName, { name: 'Product' });
