import { hash } from 'node:crypto';
import type { FastifyInstance } from 'fastify';

interface LinkPage {
  title: string;
  /** Inputs, named like the mutation's variables. */
  fields: string;
  mutation: string;
}

const NAME = '<label>Your name <input name="name" autocomplete="name" required></label>';
const PASSWORD = `<label>Password, of 10 characters or more
  <input name="password" type="password" minlength="10" required></label>`;

const PAGES: Record<string, LinkPage> = {
  '/setup': {
    title: 'Set up Kermes',
    fields: `${NAME}
      <label>E-mail <input name="email" type="email" autocomplete="email" required></label>
      ${PASSWORD}
      <label>Organization <input name="organization" required></label>
      <label>Country <select name="country">
        <option value="BR">Brazil</option><option value="MX">Mexico</option>
      </select></label>`,
    mutation: `mutation ($token: String!, $name: String!, $email: String!, $password: String!,
                         $organization: String!, $country: Country!) {
      completeSetup(input: {
        token: $token
        operator: { name: $name, email: $email, password: $password }
        tenant: { name: $organization, country: $country }
      }) { user { id } }
    }`,
  },
  '/invitation': {
    title: 'Join the organization',
    fields: `${NAME} ${PASSWORD} <p>If you have an account already, give its password.</p>`,
    mutation: `mutation ($token: String!, $name: String!, $password: String!) {
      acceptInvitation(input: { token: $token, name: $name, password: $password }) { user { id } }
    }`,
  },
};

const STYLE = `
  body { font: 1rem/1.5 system-ui; max-width: 24rem; margin: 3rem auto; padding: 0 1rem }
  label, input, select, button { display: block; box-sizing: border-box; width: 100%; font: inherit }
  label { margin-bottom: 1rem }
  input, select, button { padding: .5rem }`;

const SCRIPT = `
  const form = document.querySelector('form');
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const variables = { ...Object.fromEntries(new FormData(form)), token: location.hash.slice(1) };
    const reply = await fetch('graphql', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ query: form.dataset.mutation, variables }),
    });
    const { errors } = await reply.json();
    form.hidden = !errors;
    document.querySelector('output').textContent = errors?.[0].message ?? 'Done. You are signed in.';
  });`;

const POLICY = [
  "default-src 'none'",
  "connect-src 'self'",
  "frame-ancestors 'none'",
  "form-action 'none'",
  `script-src 'sha256-${hash('sha256', SCRIPT, 'base64')}'`,
  `style-src 'sha256-${hash('sha256', STYLE, 'base64')}'`,
].join('; ');

/** The forms behind the one-time links. They hold nothing of the request. */
export function serveLinkPages(server: FastifyInstance): void {
  for (const [path, { title, fields, mutation }] of Object.entries(PAGES)) {
    const html = `<!doctype html><html lang="en"><meta charset="utf-8">
      <meta name="viewport" content="width=device-width"><title>${title}</title><style>${STYLE}</style>
      <h1>${title}</h1>
      <form data-mutation="${mutation}">${fields}<button>Continue</button></form>
      <p><output></output></p><script>${SCRIPT}</script></html>`;
    server.get(path, (_request, reply) =>
      reply.type('text/html; charset=utf-8').header('Content-Security-Policy', POLICY).send(html),
    );
  }
}
