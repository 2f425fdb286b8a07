import { schemaDrift } from './schema-drift.ts';

console.log((await schemaDrift()) || 'The migrations match the entities.');
