import { Extensions } from 'type-graphql';

/**
 * Has a field resolver called with graphql-js's own four arguments and no `this`. For the fields
 * of long lists, where TypeGraphQL's work on parameter decorators costs more than the resolver.
 */
export function Direct(): MethodDecorator {
  return (target, name, method) => Extensions({ resolve: method.value })(target, name, method);
}
