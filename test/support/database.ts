import { randomUUID } from 'node:crypto';
import pg from 'pg';

const clusterUrl = process.env.TEST_CLUSTER_URL;
if (!clusterUrl) throw new Error('Run the tests with `npm test`, which starts PostgreSQL.');

export async function query(url, text, values = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

export function adminQuery(text, values = []) {
  return query(clusterUrl, text, values);
}

/** Returns the settings of a new database: migrated, or empty with `template0`. */
export async function createDatabase(template = 'migrated') {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await adminQuery(`create database ${name} template ${template}`);
  return {
    DATABASE_URL: clusterUrl.replace('/postgres?', `/${name}?`),
    KERMES_SECRET: process.env.TEST_SECRET,
  };
}
