// What the recorder writes into a release's folder, and how both sides send a recorded request.

export const RELEASES = 'test/upgrade';
export const DUMP_FILE = 'dump.sql';
export const RECORDING_FILE = 'recording.json';

/** These replace the addresses that were in use during the recording, which nobody owns later. */
export const PUBLIC_URL = 'http://kermes.example';
export const RECEIVER_URL = 'http://receiver.example/hook';

/** Sends a request as it was recorded. */
export async function send(url, { method, path, headers, body }) {
  const response = await fetch(url + path, { method, headers, body: body && JSON.stringify(body) });
  const text = await response.text();
  const isJson = response.headers.get('content-type')?.includes('json');
  return { status: response.status, body: isJson ? JSON.parse(text) : text };
}

export function get(client, path) {
  return { method: 'GET', path, headers: client.headers };
}

export function post(client, path, body, headers = {}) {
  const allHeaders = { 'content-type': 'application/json', ...client.headers, ...headers };
  return { method: 'POST', path, headers: allHeaders, body };
}

export function graphql(client, query, variables) {
  return post(client, '/graphql', { query: query.replaceAll(/\s+/g, ' '), variables });
}
