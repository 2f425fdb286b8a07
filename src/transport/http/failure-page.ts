import { hash } from 'node:crypto';
import escapeHtml from 'escape-html';
import { KermesError } from '../../kernel/errors.ts';
import type { Wording } from '../../wording/languages.ts';
import { inLanguage } from '../../wording/languages.ts';
import { Reader } from '../../wording/reader.ts';

const TITLE: Wording = [
  'This page did not open',
  'Não foi possível abrir esta página',
  'No se pudo abrir esta página',
];
const REFERENCE: Wording = [
  'If you ask for help, quote this code:',
  'Se pedir ajuda, informe este código:',
  'Si pides ayuda, indica este código:',
];

const STYLE = `
body { margin: 0; background: #fff; color: #1a1b1e; font: 1.125rem/1.5 system-ui, sans-serif }
main { max-width: 32rem; margin: 12vh auto; padding: 0 1.25rem; overflow-wrap: anywhere }
h1 { font-size: 1.5rem; line-height: 1.25 }
small { color: #495057 }
`;

export const FAILURE_PAGE_POLICY = `default-src 'none'; style-src 'sha256-${hash('sha256', STYLE, 'base64')}'; frame-ancestors 'none'`;

/** What someone who followed a link sees in place of the error's JSON. */
export function failurePage(error: KermesError, reader: Reader, requestId: string): string {
  const { language } = reader.audience;
  const title = inLanguage(TITLE, language);
  return `<!doctype html>
<html lang="${reader.locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
<main>
<h1>${title}</h1>
<p>${escapeHtml(reader.message(error.problems))}</p>
<p><small>${inLanguage(REFERENCE, language)} <code>${escapeHtml(requestId)}</code></small></p>
</main>
</html>
`;
}
